import { eraOn, formatTicket, type History, type Lottery } from "@pfb/lottery-stats";
import type { NamedTicket } from "@pfb/lottery-stats/files";
import { checkTickets, type TicketCheck, type Win, type Winnings } from "@pfb/lottery-stats/play";
import { UsageError } from "../errors";
import type { Host } from "../host";
import { print, printable, printJson, warn } from "../terminal/output";
import { counted, grouped } from "../terminal/text";
import type { HistoryFlags } from "./draws/history-flags";
import { loadHistory } from "./draws/load-history";
import { type TicketFlags, ticketsFrom } from "./ticket-flags";
import {
  blocks,
  fittedTable,
  heading,
  historyFields,
  historyHeading,
  matchText,
  money,
  pageWidth,
  paragraph,
  prizeText,
} from "./wording";

interface CheckFlags extends HistoryFlags, TicketFlags {
  readonly date?: string;
  readonly json?: boolean;
}

const LONGEST_NAME = 16;
const MOST_DATES_NAMED = 8;
/** Where no prize is known, nearly every other draw matches something, so only the best are listed. */
const BEST_MATCHES = 20;

function nameOf({ name }: NamedTicket, index: number): string {
  const letters = [...printable(name ?? String(index + 1))];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
}

function spentText(lottery: Lottery, { spentCents }: Winnings): string {
  return spentCents === null ? "unknown" : money(lottery, spentCents);
}

function ticketTable(
  host: Host,
  { lottery }: History,
  tickets: readonly NamedTicket[],
  result: TicketCheck,
): string[] {
  const wins = tickets.map(() => 0);
  for (const { ticket } of result.wins) wins[ticket]++;
  const rows = tickets.map((ticket, index) => [
    nameOf(ticket, index),
    formatTicket(ticket),
    grouped(wins[index]),
    spentText(lottery, result.tickets[index]),
    money(lottery, result.tickets[index].wonCents),
  ]);
  const columns = hasFixedPrizes(lottery) ? 5 : lottery.checked ? 4 : 2;
  const all = [["Ticket", "Numbers", "Wins", "Spent", "Fixed prizes"], ...rows].map((row) =>
    row.slice(0, columns),
  );
  return fittedTable(all, "llrrr".slice(0, columns), pageWidth(host), [2, 1]);
}

function hasFixedPrizes({ eras }: Lottery): boolean {
  return eras.some(({ tiers }) => tiers.some(({ prize }) => prize.kind === "fixed"));
}

function winTable(
  host: Host,
  history: History,
  tickets: readonly NamedTicket[],
  wins: readonly Win[],
): string[] {
  const { lottery, draws } = history;
  if (wins.length === 0) return [];
  const byMatch = (a: Win, b: Win): number => b.matched - a.matched || b.bonusMatched - a.bonusMatched;
  const listed = lottery.checked ? wins : [...wins].sort(byMatch).slice(0, BEST_MATCHES);
  const rows = listed.map((win) => [
    win.date ?? grouped(win.draw + 1),
    formatTicket(draws[win.draw]),
    nameOf(tickets[win.ticket], win.ticket),
    matchText(lottery, win),
    prizeText(lottery, win.prize),
    win.multiplier === null ? "" : `x${win.multiplier}`,
  ]);
  return [
    ...heading(
      host,
      lottery.checked ? "Wins" : `The best ${listed.length} of ${counted(wins.length, "match", "matches")}`,
    ),
    ...fittedTable(
      [["Draw", "Balls drawn", "Ticket", "Match", "Prize"], ...rows],
      "llllrl",
      pageWidth(host),
      [1, 5],
    ),
  ];
}

/** Why some wins have no amount, and what would give them one. */
function unknownPrizes({ lottery }: History, wins: readonly Win[]): string[] {
  const causes = wins
    .filter(({ prize }) => prize.kind === "unknown")
    .map((win) => {
      const { tiers, multiplier } = eraOn(lottery, win.date);
      const base = tiers.find(
        (tier) => tier.matched === win.matched && tier.bonusMatched === win.bonusMatched,
      );
      if (!lottery.checked) return "A shape does not say which matches pay, or how much.";
      if (base?.prize.kind === "unknown")
        return "A prize is unknown where the rules of its date could not be confirmed.";
      return multiplier?.per === "ticket"
        ? "A prize is unknown without the multiplier printed on the ticket: give it, as in --multiplier 3."
        : `A prize is unknown where the file lacks the draw's ${multiplier?.name}.`;
    });
  return [...new Set(causes)];
}

function summary(host: Host, history: History, result: TicketCheck): string[] {
  const { lottery, simulated } = history;
  const { draws, from, to, wins, spentCents, wonCents } = result;
  const dates = from === null ? ", by the latest rules" : draws === 1 ? `, on ${from}` : `, ${from} to ${to}`;
  const apart = (["jackpot", "shared", "unknown"] as const).flatMap((kind) => {
    const count = wins.filter(({ prize }) => prize.kind === kind).length;
    return count === 0 ? [] : counted(count, kind === "jackpot" ? kind : `${kind} prize`);
  });
  const won = [...(wonCents > 0 ? [money(lottery, wonCents)] : []), ...apart].join(" and ");
  return paragraph(
    host,
    `Checked ${counted(draws, simulated ? "simulated draw" : "draw")}${dates}.`,
    spentCents !== null && `Spent ${money(lottery, spentCents)}.`,
    wins.length === 0
      ? `No win in ${draws === 1 ? "that draw" : "those draws"}.`
      : lottery.checked && `Won ${won}.`,
    ...unknownPrizes(history, wins),
  );
}

/** What was not checked, or not checked as it was asked for. */
function caveats({ lottery }: History, tickets: readonly NamedTicket[], result: TicketCheck): string[] {
  const { missingDates, from, to } = result;
  const missing = missingDates.filter((date) => date < `${to}`);
  const firstAfter = missingDates[missing.length];
  const dates =
    missing.length > MOST_DATES_NAMED
      ? `the first on ${missing[0]} and the last on ${missing.at(-1)}`
      : missing.join(", ");
  const rule = eraOn(lottery, to).multiplier;
  const hasAddOn = tickets.some(({ multiplier }) => multiplier);
  const hasOwn = tickets.some(({ multiplier }) => typeof multiplier === "number");
  return [
    missing.length > 0 &&
      `Not checked, as there is no result: ${counted(missing.length, "scheduled draw")}, ${dates}.`,
    firstAfter !== undefined && `Not checked, as there is no result: scheduled draws from ${firstAfter} on.`,
    ...result.tickets.map(
      ({ unplayable }, index) =>
        unplayable > 0 &&
        `Ticket ${nameOf(tickets[index], index)} was left out of ${counted(unplayable, "draw")} whose drums lacked one of its numbers.`,
    ),
    hasAddOn &&
      !eraOn(lottery, from).multiplier &&
      "Draws that had no multiplier on sale were played without one.",
    hasOwn &&
      rule?.per === "draw" &&
      `${rule.name} is drawn for all tickets, so the number given was not used.`,
  ].filter((caveat) => caveat !== false);
}

/** `pfb lottery check`. */
export async function check(host: Host, file: string | undefined, flags: CheckFlags): Promise<void> {
  if (!flags.ticket && !flags.tickets)
    throw new UsageError('Give --ticket "1 2 3 4 5 + 6", or --tickets FILE.');
  if (file === "-" && flags.tickets?.includes("-"))
    throw new UsageError("The draws and the tickets cannot both come from stdin.");
  const range = { since: flags.date ?? flags.since, until: flags.date ?? flags.until };
  const { history, warnings, source } = await loadHistory(host, file, flags);
  const tickets = await ticketsFrom(host, history.lottery, flags);
  const result = checkTickets(history, tickets, range);
  const notes = caveats(history, tickets, result);
  if (flags.json) {
    for (const note of notes) warn(host, note);
    const parts = tickets.map((ticket, index) => ({ ...ticket, ...result.tickets[index] }));
    return printJson(host, { ...historyFields(history), source, ...result, tickets: parts, warnings });
  }
  const text = blocks(
    historyHeading(host, history, source),
    winTable(host, history, tickets, result.wins),
    ticketTable(host, history, tickets, result),
    summary(host, history, result),
    notes.flatMap((note) => paragraph(host, note)),
  );
  print(host, text);
}
