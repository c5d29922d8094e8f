// The draws never reach the page: copying a million of them to it would freeze it.
import { type Draw, eraOn, type History, type Lottery, parseTicket, type Ticket } from "@pfb/lottery-stats";
import { checkTickets, type TicketCheck, type Win } from "@pfb/lottery-stats/play";
import { renderReport } from "@pfb/lottery-stats/report";
import { answerLatest } from "../workers/answer";
import { drawsOf } from "./draws";
import type { Source } from "./source";

/** A ticket as it was typed. */
export interface TicketOrder {
  readonly text: string;
  /** One draw's date, or empty for all the draws. */
  readonly date: string;
  readonly multiplier: boolean;
}

export interface Question {
  readonly source: Source;
  /** With a ticket the answer is a {@link Checked}, and without one an {@link Overview}. */
  readonly ticket?: TicketOrder;
}

export interface Overview {
  readonly report: string;
  readonly lottery: Lottery;
  /** The date of the last draw, if the draws have dates. */
  readonly lastDate: string | null;
}

export interface Checked extends Omit<TicketCheck, "wins"> {
  readonly ticket: Ticket;
  readonly winCount: number;
  /** Wins whose prize is a jackpot, shared or unknown. */
  readonly uncountedWins: number;
  readonly bestWins: readonly (Win & { readonly balls: Draw })[];
}

const MOST_WINS_SHOWN = 5;

/** Most balls matched first; of equals, most main balls, and then the latest. */
function byMatch(a: Win, b: Win): number {
  const balls = ({ matched, bonusMatched }: Win): number => matched + bonusMatched;
  return balls(b) - balls(a) || b.matched - a.matched || b.draw - a.draw;
}

function check(history: History, { text, date, multiplier }: TicketOrder): Checked {
  const typed = parseTicket(eraOn(history.lottery, date || history.draws.at(-1)?.date), text);
  const ticket = { multiplier, ...typed };
  const { wins, ...totals } = checkTickets(history, [ticket], date ? { since: date, until: date } : {});
  const bestWins = wins
    .toSorted(byMatch)
    .slice(0, MOST_WINS_SHOWN)
    .map((win) => ({ ...win, balls: history.draws[win.draw] }));
  const uncountedWins = wins.filter(({ prize }) => prize.kind !== "fixed").length;
  return { ...totals, ticket, winCount: wins.length, uncountedWins, bestWins };
}

answerLatest(async function* ({ source, ticket }: Question): AsyncGenerator<Overview | Checked> {
  const { history, warnings } = await drawsOf(source);
  if (ticket) {
    yield check(history, ticket);
    return;
  }
  const report = renderReport(history, { warnings, source: "file" in source ? source.file.name : undefined });
  yield { report, lottery: history.lottery, lastDate: history.draws.at(-1)?.date ?? null };
});
