import { type Era, eraOn, type Lottery, parseLottery } from "@pfb/lottery-stats";
import { fail } from "../errors";

export interface EraFlags {
  readonly game?: string;
  readonly date?: string;
  readonly multiplier?: boolean;
  readonly json?: boolean;
}

/** The lottery and the rules that the flags name. With no date they are the latest, whatever today is. */
export function eraFrom(flags: EraFlags): { lottery: Lottery; era: Era } {
  const lottery = parseLottery(flags.game ?? "powerball");
  const era = eraOn(lottery, flags.date);
  if (flags.multiplier && !era.multiplier) {
    fail("invalid-multiplier", `${lottery.name} has no multiplier${flags.date ? ` on ${flags.date}` : ""}.`);
  }
  return { lottery, era };
}
