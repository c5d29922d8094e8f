import { quote, type Refusal, refuse } from "@pfb/core";
import type { Drums } from "../draw";
import type { Lottery } from "../rules";
import { LOOSE_COLUMNS } from "./cells/loose";
import { isBall, type Token, tokensOf } from "./cells/tokens";
import { isFactor } from "./layout/ball-columns";
import { filledLength } from "./layout/columns";
import type { Layout } from "./layout/layout";
import type { Section } from "./layout/sections";
import { counted } from "./warnings";

/** All that is needed to read the rows of a section. */
export interface Plan {
  readonly section: Section;
  readonly lottery: Lottery;
  readonly drums: Drums;
  readonly layout: Layout;
}

/** A row's numbers, not yet checked against the lottery's ranges. */
export interface Balls {
  readonly numbers: number[];
  readonly bonus: number[];
  readonly multiplier: number | null;
}

const LARGEST_FACTOR = 10;

function wrongCount({ lottery, drums: { main, bonus } }: Plan, found: number): Refusal {
  const expected = main.count + bonus.count;
  const parts = bonus.count ? ` (${main.count} main and ${bonus.count} bonus)` : "";
  const message = `It has ${counted(found, "number")}, but a draw of ${lottery.name} has ${expected}${parts}.`;
  return refuse("wrong-ball-count", message, { expected, found });
}

function notABall(stray: Token, cells: readonly string[], { balls, isOnePerCell }: Layout): Refusal {
  const cell = balls
    .map((column) => cells[column])
    .find((text) => text?.includes(stray.text) && !/^\d+$/.test(text));
  const text = (isOnePerCell && cell) || stray.text;
  return refuse("not-a-number", `${quote(text)} is not a ball's number.`, { text: text.slice(0, 40) });
}

/** The tokens of the ball columns, less any label before the first ball of a list, such as `Numbers:`. */
function ballTokens(cells: readonly string[], { balls }: Layout): Token[] {
  const all: Token[] = [];
  for (const column of balls) {
    const tokens = tokensOf(cells[column] ?? "");
    const first = tokens.length > 3 ? tokens.findIndex(({ kind }) => kind !== "word") : 0;
    for (let index = Math.max(0, first); index < tokens.length; index++) all.push(tokens[index]);
  }
  return all;
}

function multiplierIn(cell: string, { lottery }: Plan): number | null | Refusal {
  if (!/[1-9]/.test(cell)) return null;
  const tokens = tokensOf(cell).filter((token) => /\d/.test(token.text));
  const { kind, value } = tokens[0];
  const isInRange =
    value <= LARGEST_FACTOR ||
    lottery.eras.every(({ multiplier }) => !multiplier || multiplier.factors.includes(value));
  if (tokens.length === 1 && (kind === "multiplier" || (kind === "ball" && isInRange))) return value;
  return refuse("invalid-multiplier", `${quote(cell)} is not a multiplier such as 2 or 10.`, {
    text: cell.slice(0, 40),
  });
}

/** Whether a row is longer than usual, with a ball just after its draw: one too many has pushed the rest along. */
function hasExtraBall(cells: readonly string[], { balls, multiplier, width, usualLength }: Layout): boolean {
  if (filledLength(cells) <= width && cells.length <= Math.max(width, usualLength)) return false;
  const next = Math.max(...balls) + 1;
  const after = next === multiplier ? next + 1 : next;
  const isThousands = /^\d{3}\b/.test(cells[after + 1] ?? "");
  const tokens = tokensOf(cells[after] ?? "");
  return (
    !isThousands &&
    tokens.length === 1 &&
    (isBall(tokens[0]) || (tokens[0].kind === "multiplier" && after !== next))
  );
}

/** The balls and multiplier of a row, or why its cells are not those of a draw. */
export function readBalls(cells: readonly string[], plan: Plan): Balls | Refusal {
  const { layout, drums } = plan;
  const tokens = ballTokens(cells, layout);
  const stray = tokens.find(({ kind }) => kind === "word" || kind === "other");
  if (stray) return notABall(stray, cells, layout);
  const balls = tokens.filter(isBall);
  const found =
    balls.length + (hasExtraBall(cells, layout) ? Math.max(1, filledLength(cells) - layout.width) : 0);
  if (found !== drums.main.count + drums.bonus.count || found !== balls.length)
    return wrongCount(plan, found);
  const marked = balls.findIndex(({ kind }) => kind === "bonus");
  const before = layout.headedBonus ? found - layout.headedBonus : marked;
  if (before > 0 && before < drums.main.count) {
    const message = `It has ${counted(before, "main ball")}, but a draw of ${plan.lottery.name} has ${drums.main.count}.`;
    return refuse("wrong-ball-count", message, { expected: drums.main.count, found: before });
  }
  const values = balls.map(({ value }) => value);
  const isBonusFirst = marked < 0 ? layout.isBonusFirst : marked === 0;
  const bonus = values.splice(isBonusFirst ? 0 : drums.main.count, drums.bonus.count);
  const multiplier =
    tokens.find(({ kind }) => kind === "multiplier")?.value ??
    (layout.multiplier === undefined ? null : multiplierIn(cells[layout.multiplier] ?? "", plan));
  return typeof multiplier === "object" && multiplier ? multiplier : { numbers: values, bonus, multiplier };
}

/**
 * Why a row that reads as a draw may not be one, if so. Where cells have no fixed place, a row that is one ball
 * short still has enough numbers, as the multiplier or the next column moves up.
 */
export function checkPlace(
  row: number,
  cells: readonly string[],
  { section, layout }: Plan,
): Refusal | undefined {
  const { table, start, end } = section;
  const damage = table.damage?.(row);
  if (damage) return refuse("unclosed-quote", damage);
  const label = table.isLoose && !layout.date ? cells[LOOSE_COLUMNS.before] : "";
  if (label && layout.columns[LOOSE_COLUMNS.before].filled <= 0.5) {
    return refuse("not-a-number", `Unlike the other draws, it starts with ${quote(label)}.`, {
      text: label.slice(0, 40),
    });
  }
  const last = Math.max(...layout.balls);
  const next = layout.columns[last + 1];
  if (cells.length >= layout.width || !layout.isOnePerCell || !next) return undefined;
  const isPadded = (cell: string): boolean => cell[0] === "0";
  const couldBeNext =
    next.index === layout.multiplier
      ? isFactor(Number(cells[last])) && (!isPadded(cells[last]) || next.cells.some(isPadded))
      : next.index < layout.width && next.balls === 1;
  const neighbours = [row - 2, row - 1, row + 1, row + 2].filter((other) => other >= start && other < end);
  if (
    !couldBeNext ||
    (neighbours.length < 2 && (table.isLoose || !section.header.length)) ||
    neighbours.some((other) => table.cells(other).length <= cells.length)
  ) {
    return undefined;
  }
  const missing = next.index === layout.multiplier ? "its multiplier" : "a later cell";
  return refuse("short-row", `It is shorter than the other rows: either a ball or ${missing} is missing.`);
}
