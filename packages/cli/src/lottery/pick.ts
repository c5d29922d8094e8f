import { formatTicket, quickPick, seededRandom } from "@pfb/lottery-stats";
import { freshSeed, type Host } from "../host";
import { print, printJson } from "../terminal/output";
import { type EraFlags, eraFrom } from "./era-flags";

interface PickFlags extends EraFlags {
  readonly count?: number;
  readonly seed?: string;
}

/** `pfb lottery pick`. Only tickets go to stdout, so that it makes a file for `check --tickets`. */
export function pick(host: Host, flags: PickFlags): void {
  const { lottery, era } = eraFrom(flags);
  const { count = 1, seed = freshSeed(host) } = flags;
  const random = seededRandom(seed);
  const tickets = Array.from({ length: count }, () => quickPick({ era, random }));
  if (flags.json) {
    printJson(host, { game: lottery.id, seed, tickets });
    return;
  }
  if (flags.seed === undefined) host.stderr.write(`${lottery.name}, --seed ${seed}\n`);
  print(host, tickets.map(formatTicket).join("\n"));
}
