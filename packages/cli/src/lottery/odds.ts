import { type Era, type Lottery, type Odds, odds } from "@pfb/lottery-stats";
import { type TicketValue, ticketValue } from "@pfb/lottery-stats/play";
import { UsageError } from "../errors";
import type { Host } from "../host";
import { print, printJson } from "../terminal/output";
import { counted, grouped, table } from "../terminal/text";
import { type EraFlags, eraFrom } from "./era-flags";
import {
  blocks,
  decimal,
  eraHeading,
  fittedTable,
  heading,
  matchText,
  money,
  pageWidth,
  paragraph,
  prizeText,
} from "./wording";

interface OddsFlags extends EraFlags {
  readonly jackpot?: number;
  readonly ticketsSold?: number;
}

function oneIn(combinations: number, ways: number): string {
  return decimal(combinations / ways, combinations / ways < 10_000 ? 2 : 0);
}

function tierTable(host: Host, lottery: Lottery, era: Era, { combinations, tiers }: Odds): string[] {
  const rows = tiers.map((tier) => [
    matchText(lottery, tier),
    prizeText(lottery, tier.prize),
    grouped(tier.ways),
    oneIn(combinations, tier.ways),
  ]);
  const ways = tiers.reduce((sum, tier) => sum + tier.ways, 0);
  const headings = ["Match", era.multiplier?.per === "ticket" ? "Base prize" : "Prize", "Ways", "1 in"];
  const any = ["Any", "", grouped(ways), oneIn(combinations, ways)];
  return fittedTable([headings, ...rows, any], "lrrr", pageWidth(host), [2]);
}

function multiplierNote(lottery: Lottery, { multiplier }: Era): string | null {
  if (!multiplier) return null;
  const { name, per, priceCents, factors, setPrizes } = multiplier;
  const choices = factors.join(", ").replace(/, (\d+)$/, " or $1");
  if (per === "ticket")
    return `Each ticket comes with its own ${name} of ${choices}, so no base prize is paid as it stands.`;
  const set = setPrizes
    .map((tier) => `${prizeText(lottery, tier.prize)} for ${matchText(lottery, tier)}`)
    .join(", ");
  const effects = [
    set && `pays ${set}`,
    choices && `multiplies ${set ? "the other " : ""}fixed prizes by ${choices}`,
  ];
  return `${name} costs ${money(lottery, priceCents)} more, and ${effects.filter(Boolean).join(" and ")}.`;
}

function rulesNotes(host: Host, lottery: Lottery, era: Era, combinations: number): string[] {
  const has = (kind: string): boolean => era.tiers.some(({ prize }) => prize.kind === kind);
  return paragraph(
    host,
    `There are ${grouped(combinations)} different tickets.`,
    era.priceCents === null ? "The price is not known." : `One costs ${money(lottery, era.priceCents)}.`,
    multiplierNote(lottery, era),
    has("shared") && "A shared prize is a part of a pool, so it differs from draw to draw.",
    has("unknown") &&
      (lottery.checked
        ? "An unknown prize could not be confirmed."
        : "A shape does not say which matches pay."),
    lottery.checked && `The rules were last checked on ${lottery.checked}.`,
  );
}

function valueLines(host: Host, lottery: Lottery, flags: OddsFlags, value: TicketValue): string[] {
  const { priceCents, breakEvenCents, complete } = value;
  const cents = (amount: number): string => lottery.currency + decimal(amount / 100, 2);
  const rows = [
    ["From the jackpot", cents(value.fromJackpotCents)],
    ["From fixed prizes", cents(value.fromFixedCents)],
    [complete ? "Expected value" : "Expected value, at least", cents(value.expectedCents)],
    ["Price", priceCents === null ? "unknown" : cents(priceCents)],
    [
      complete ? "Break-even jackpot" : "Break-even jackpot, at most",
      breakEvenCents === null ? "unknown" : money(lottery, Math.ceil(breakEvenCents / 100) * 100),
    ],
  ];
  const sharing = flags.ticketsSold
    ? `With ${counted(Math.round(flags.ticketsSold), "ticket")} sold, a winner keeps ${decimal(value.jackpotShare * 100, 1)}% of the jackpot on average.`
    : "This assumes that no one shares the jackpot: add --tickets-sold to allow for that.";
  return [
    ...heading(host, `One ticket at a jackpot of ${money(lottery, (flags.jackpot ?? 0) * 100)}`),
    ...table(rows, "lr"),
    "",
    ...paragraph(
      host,
      sharing,
      !complete && "Prizes whose amounts are not known are left out.",
      "The jackpot is taken as given: a cash option or tax makes it worth much less.",
    ),
  ];
}

/** `pfb lottery odds`. */
export function showOdds(host: Host, flags: OddsFlags): void {
  const { jackpot, ticketsSold, multiplier } = flags;
  if (jackpot === undefined && (ticketsSold !== undefined || multiplier)) {
    throw new UsageError(
      `${multiplier ? "--multiplier" : "--tickets-sold"} changes a ticket's value, so it needs --jackpot.`,
    );
  }
  if (ticketsSold !== undefined && ticketsSold < 1)
    throw new UsageError("--tickets-sold is at least 1: your own.");
  const { lottery, era } = eraFrom(flags);
  const result = odds(era);
  const value =
    jackpot === undefined
      ? null
      : ticketValue({
          era,
          jackpotCents: Math.round(jackpot * 100),
          ticketsSold: Math.round(ticketsSold ?? 1),
          multiplier,
        });
  if (flags.json) {
    const { from, priceCents } = era;
    printJson(host, { game: lottery.id, from, priceCents, ...result, multiplier: era.multiplier, value });
    return;
  }
  const text = blocks(
    eraHeading(host, lottery, era),
    tierTable(host, lottery, era, result),
    rulesNotes(host, lottery, era, result.combinations),
    value ? valueLines(host, lottery, flags, value) : [],
  );
  print(host, text);
}
