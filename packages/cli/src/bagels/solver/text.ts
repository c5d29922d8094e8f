import { formatClue, type Rules } from "@pfb/bagels";
import type { Hint, Review, ReviewedTurn, SearchOutcome, Strategy, StrategyTree } from "@pfb/bagels/solver";
import type { Host } from "../../host";
import { paint, widthOf } from "../../terminal/output";
import { whyUnproven } from "../../terminal/search";
import { bar, counted, grouped, table, visibleLength, wrap } from "../../terminal/text";

const LISTED_IN_PLAY = 36;
const LONGEST_BAR = 40;

function sentences(host: Host, ...texts: (string | false)[]): string[] {
  const text = texts.filter(Boolean).join(" ");
  return text === "" ? [] : wrap(text, widthOf(host.stdout));
}

function guesses(count: number): string {
  return counted(count, "guess", "guesses");
}

/** What is left, with at most `mostListed` of the candidates, and the best guess. */
export function hintLines(host: Host, hint: Hint, mostListed = LISTED_IN_PLAY): string[] {
  const { candidates, expectedGuesses, canWin, winsInTime, proven } = hint;
  const guess = paint(host, "bold", hint.guess);
  if (expectedGuesses === 0) return [`The game is won: the secret is ${guess}.`];
  const unlisted = candidates.length - mostListed;
  const list =
    candidates.slice(0, mostListed).join(" ") + (unlisted > 0 ? ` and ${grouped(unlisted)} more` : "");
  return [
    `${counted(candidates.length, "secret")} left:`,
    ...wrap(list, widthOf(host.stdout) - 2).map((line) => `  ${line}`),
    ...sentences(
      host,
      proven ? `Best guess: ${guess}.` : `Best guess found: ${guess}.`,
      candidates.length > 1 && `Expect ${expectedGuesses.toFixed(3)} more guesses, counting this one.`,
    ),
    ...sentences(
      host,
      !canWin && "It cannot be the secret: it is played for its clue.",
      !winsInTime && `A win within the limit ${proven ? "is" : "may be"} no longer certain.`,
    ),
  ];
}

/** Why a search has no proof, or nothing if it has one. */
export function whyUnprovenLines(
  host: Host,
  outcome: SearchOutcome & Partial<Pick<Strategy, "method">>,
): string[] {
  if (outcome.proven) return [];
  const ranOut = outcome.stoppedBy === null && (outcome.method ?? "optimal") === "optimal";
  return sentences(
    host,
    `Not proved: ${ranOut ? "these rules allow too many guesses to try" : whyUnproven(outcome)}.`,
  );
}

function histogramLines(host: Host, histogram: readonly number[]): string[] {
  const most = Math.max(...histogram);
  const width = Math.min(LONGEST_BAR, widthOf(host.stdout) - 20);
  const rows = histogram.map((secrets, taken) => [
    String(taken),
    grouped(secrets),
    bar(secrets, most, width),
  ]);
  return table([["Guesses", "Secrets", ""], ...rows.slice(1)], "rrl");
}

/** A table whose clues are in words where those fit the terminal, and else as `fermi,pico`. */
function fittingTable(host: Host, rowsWith: (brief: boolean) => string[][], alignment: string): string[] {
  const lines = table(rowsWith(false), alignment);
  return lines.every((line) => visibleLength(line) <= widthOf(host.stdout))
    ? lines
    : table(rowsWith(true), alignment);
}

function openingLines(host: Host, { guess, next }: StrategyTree, rules: Rules): string[] {
  const replies = (brief: boolean): string[][] =>
    Object.entries(next).map(([key, reply]) => {
      const [fermi, pico] = key.split(",").map(Number);
      return [`  ${brief ? key : formatClue({ fermi, pico }, rules)}`, reply.guess];
    });
  const isAll = Object.keys(next).length === 0;
  return [
    `Open with ${paint(host, "bold", guess)}${isAll ? "." : ", and then after"}`,
    ...fittingTable(host, replies, "ll"),
  ];
}

export function strategyLines(host: Host, strategy: Strategy, rules: Rules): string[] {
  const { method, secrets, total, worst, histogram, tree, proven } = strategy;
  const limit = rules.maxGuesses ?? Number.POSITIVE_INFINITY;
  if (tree === null || total === null || worst === null) {
    return sentences(
      host,
      `Proved: no strategy wins all ${counted(secrets, "secret")} within ${guesses(limit)}.`,
    );
  }
  const title = proven
    ? "Optimal strategy, proved"
    : method === "optimal"
      ? "Best strategy found"
      : `Strategy by ${method}`;
  return [
    paint(host, "bold", title),
    ...sentences(
      host,
      `${total} ${total === 1 ? "guess" : "guesses"} in all for ${counted(secrets, "secret")}:`,
      `${(total / secrets).toFixed(3)} on average, ${worst} at worst.`,
      worst > limit && `That is over the limit of ${limit}.`,
    ),
    "",
    ...histogramLines(host, histogram),
    "",
    ...openingLines(host, tree, rules),
  ];
}

/** Two decimals and a sign, but none for what rounds to zero. */
function signed(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return Number(digits) === 0 ? digits : `${value < 0 ? "-" : "+"}${digits}`;
}

function turnCells(turn: ReviewedTurn, rules: Rules, brief: boolean): string[] {
  const { guess, clue, best, loss, luck, candidatesAfter } = turn;
  return [
    guess,
    brief ? `${clue.fermi},${clue.pico}` : formatClue(clue, rules),
    grouped(candidatesAfter),
    best === guess ? "yes" : best,
    loss > 0 && loss < 0.005 ? "<0.01" : loss.toFixed(2),
    signed(luck),
  ];
}

/** Each turn's loss and luck, and how they add up to the guesses made. */
export function reviewLines(host: Host, review: Review, rules: Rules): string[] {
  const { expectedGuesses, remainingGuesses, loss, luck, turns, proven } = review;
  const rows = (brief: boolean): string[][] => [
    ["Turn", "Guess", "Clue", "Left", "Best", "Loss", "Luck"],
    ...turns.map((turn, index) => [String(index + 1), ...turnCells(turn, rules, brief)]),
  ];
  const risks = turns.flatMap(({ risky }, index) =>
    risky ? [`Turn ${index + 1} gave up a certain win.`] : [],
  );
  return [
    ...(turns.length > 0 ? [...fittingTable(host, rows, "rllrlrr"), ""] : []),
    ...sentences(
      host,
      `Best play takes ${proven ? "" : "about "}${expectedGuesses.toFixed(2)} guesses on average.`,
      `Your choices cost ${loss.toFixed(2)} and luck ${luck < 0 ? "cost" : "saved"} ${Math.abs(luck).toFixed(2)},`,
      remainingGuesses === 0
        ? `so you took ${turns.length}.`
        : `so after ${guesses(turns.length)} you were ${remainingGuesses.toFixed(2)} from a win.`,
      ...risks,
      !proven && "These figures are estimates.",
    ),
  ];
}
