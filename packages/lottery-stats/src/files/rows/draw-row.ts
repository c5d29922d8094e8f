import { detail, quote, type Refusal } from "@pfb/core";
import { checkAgainst, type Draw, drawChecker, frozenDraw, sortedBalls, widestDrums } from "../../draw";
import { erasOn } from "../../lottery";
import { refuse } from "../../refusals/refuse";
import type { Drums, Lottery } from "../../rules";
import { isBall, tokensOf } from "../cells/tokens";
import { FACTORS } from "../layout/columns";
import { isOwnFormat } from "../layout/names";
import type { Plan } from "../layout/plan";
import { commonest, memoized } from "../tally";
import { type Balls, noBalls, readBalls, refuseCount } from "./balls";

type RowCheck = (row: number, cells: readonly string[], drums: Drums) => Refusal | undefined;

function multiplierIn(cell: string, { eras }: Lottery): number | Refusal {
  const [{ kind, value }, other] = tokensOf(cell).filter(({ text }) => /\d/.test(text));
  const isInRange =
    value <= 10 || eras.every(({ multiplier }) => multiplier?.factors.includes(value) ?? true);
  if (!other && (kind === "multiplier" || (kind === "ball" && isInRange))) return value;
  const details = { text: detail(cell), value: detail(cell) };
  return refuse("invalid-multiplier", `${quote(cell)} is not a multiplier such as 2 or 10.`, details);
}

/**
 * Gives a check of a row that reads as a draw but is not of the usual length. A ball too many pushes the rest along,
 * and where a ball is missing the next column moves up, so either row can still fill the ball columns.
 */
function lengthChecker({ layout, table, start, end, sample, columns }: Plan, what: string): RowCheck {
  const last = Math.max(0, ...layout.main, ...layout.bonus);
  const headed = Math.max(0, ...columns.filter(({ text }) => text).map(({ place }) => place));
  // One or two rows cannot show what is usual: they may be the faulty ones.
  const witnesses = sample.length < 3 && headed >= last ? [] : sample;
  const regular = columns.filter(({ cells }) => witnesses.length && cells.length > sample.length / 2);
  const width = Math.max(last, headed, regular.at(-1)?.place ?? 0, ...layout.multiplier);
  const usualLength = Math.max(width, commonest(witnesses.map(({ cells }) => cells.length)));
  const [next, isMultiplierNext] = [columns[last], layout.multiplier[0] === last + 1];
  let after = last;
  while ([...layout.multiplier, ...(table.isLoose ? layout.date : [])].includes(after + 1)) after++;
  return (row, cells, drums) => {
    if (cells.length > usualLength || (cells.length > width && cells.slice(width).some(Boolean))) {
      const [token, other] = /^\d{3}\b/.test(cells[after + 1]) ? [] : tokensOf(cells[after] ?? "");
      const found = drums.main.count + drums.bonus.count + Math.max(1, cells.filter(Boolean).length - width);
      const isPushed =
        token && !other && (isBall(token) || (token.kind === "multiplier" && isMultiplierNext));
      return isPushed ? refuseCount(found, found, drums, what) : undefined;
    }
    if (cells.length >= width || !next || columns[last - 1].balls > 1) return undefined;
    const isFactor =
      FACTORS.includes(Number(cells[last - 1])) &&
      (!/^0/.test(cells[last - 1]) || next.cells.some((cell) => /^0/.test(cell)));
    const neighbours = [row - 2, row - 1, row + 1, row + 2].filter((other) => other >= start && other < end);
    const isShort =
      (neighbours.length > 1 || (!table.isLoose && headed > 0)) &&
      neighbours.every((other) => table.cells(other).length > cells.length);
    if (!isShort || !(isMultiplierNext ? isFactor : next.place <= width && next.balls === 1))
      return undefined;
    const message = `It is shorter than the other rows: either a ball or ${isMultiplierNext ? "its multiplier" : "a later cell"} is missing.`;
    return refuse("short-row", message, { missing: isMultiplierNext ? "multiplier" : "cell" });
  };
}

/** Sorts a few balls in place, which the built-in sort is slow at. */
function ascending(balls: number[]): number[] {
  for (let index = 1; index < balls.length; index++)
    for (let at = index, ball = balls[at]; at > 0 && balls[at - 1] > ball; balls[--at] = ball)
      balls[at] = balls[at - 1];
  return balls;
}

/**
 * Gives the draw that a row holds under a plan, or why it is not one. Nothing is guessed, and nothing is cut.
 * The draw's balls are left in `balls`, sorted.
 */
export function drawReader(
  plan: Plan,
  lottery: Lottery,
  balls: Balls,
): (row: number, cells: readonly string[], date: string | null) => Draw | Refusal {
  const { layout, table } = plan;
  const what = `a draw of ${lottery.name}`;
  const [check, checkLength, widest] = [
    drawChecker(lottery),
    lengthChecker(plan, what),
    widestDrums(lottery),
  ];
  const multiplierAt = layout.multiplier.find((column) => !layout.main.includes(column));
  const factorIn = memoized((cell) => (/[1-9]/.test(cell) ? multiplierIn(cell, lottery) : null));
  const fits = (cells: readonly string[], drums: Drums): boolean => {
    const balls = readBalls(cells, layout, drums, what, noBalls());
    return !("code" in balls) && !checkAgainst(drums, balls);
  };
  return (row, cells, date) => {
    const eras = date ? erasOn(lottery, date) : undefined;
    // Near a change whose date is not confirmed, the balls decide.
    const drums = (eras?.[1] && eras.find((era) => fits(cells, era))) ?? eras?.[0] ?? widest;
    const found = readBalls(cells, layout, drums, what, balls);
    if (found !== balls) return found as Refusal;
    const multiplier = balls.multiplier ?? (multiplierAt ? factorIn(cells[multiplierAt - 1] ?? "") : null);
    const misfit = checkLength(row, cells, drums);
    if (misfit) return misfit;
    if (multiplier && typeof multiplier === "object") return multiplier;
    if (table.hasOpenQuote?.(row)) return refuse("unclosed-quote", "A quote is opened and never closed.");
    balls.date = date;
    balls.multiplier = multiplier;
    const main = Object.freeze(ascending(balls.numbers).slice());
    return (
      check(balls) ??
      Object.freeze({ date, numbers: main, bonus: sortedBalls(ascending(balls.bonus)), multiplier })
    );
  };
}

/** Gives a draw with its Double Play, and with the sequence that `formatHistory` wrote, or why that is not valid. */
export function extrasReader(
  plan: Plan,
  lottery: Lottery,
): (draw: Draw, cells: readonly string[]) => Draw | Refusal {
  const hasSecond = isOwnFormat(plan) || plan.given.doublePlay || lottery.eras.some((era) => era.doublePlay);
  const columns = { main: hasSecond ? plan.layout.doublePlay : [], bonus: [] };
  const sequenceAt = plan.headings.findIndex(({ text }) => text === "Sequence" && isOwnFormat(plan));
  const [check, drums] = [drawChecker(lottery), widestDrums(lottery)];
  if (!columns.main.length && sequenceAt < 0) return (draw) => draw;
  return (draw, cells) => {
    const isFilled = columns.main.some((place) => /[1-9]/.test(cells[place - 1] ?? ""));
    const doublePlay = isFilled ? readBalls(cells, columns, drums, "a draw", noBalls()) : undefined;
    if (doublePlay && "code" in doublePlay) return doublePlay;
    const whole = { ...draw, sequence: Number(cells[sequenceAt]) || undefined, doublePlay };
    return check(whole) ?? frozenDraw(whole);
  };
}
