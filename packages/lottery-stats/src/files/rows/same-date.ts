import { PfbError } from "@pfb/core";
import { type Draw, eraOfDraw, frozenDraw } from "../../draw";
import { mergedDraw } from "../../history";
import { refuse } from "../../refusals/refuse";
import type { Lottery } from "../../rules";
import { counted } from "../../wording";
import type { Plan } from "../layout/plan";
import { located, placeOf } from "../sources/table";
import { groupsBy } from "../tally";
import type { Warnings } from "../warnings";

/** A dated draw, and the row that it came from. */
export interface Placed {
  readonly draw: Draw;
  readonly plan: Plan;
  readonly row: number;
}

const MAX_DRAWS_A_DAY = 1440;

/** What tells a row from the others of its date: a draw's number or a time, or any other cell if no schedule is known. */
function labelOf({ plan: { layout, table, columns }, row, draw }: Placed, lottery: Lottery): string {
  const cells = table.cells(row);
  const isOpen = !eraOfDraw(lottery, draw)?.days.length;
  const tells = columns.filter(
    ({ role, stem }) => isOpen || role === "draw" || (role === "text" && !/note|comment|remark/.test(stem)),
  );
  const labels = tells.flatMap(({ place }) =>
    Object.values(layout).flat().includes(place) ? [] : cells[place - 1],
  );
  return [draw.sequence, /\d\d?[:h]\d\d.*|[ap]\.?m\b/i.exec(cells[layout.date[0] - 1]), ...labels].join(" ");
}

/** @throws {PfbError} `conflicting-draws`, with both places. */
function failConflict(first: Placed, { plan, row, draw }: Placed): never {
  const message = `Its result for ${draw.date} differs from the one at ${placeOf(first.plan.table, first.row)}.`;
  const details = { date: draw.date as string, otherLine: first.plan.table.line(first.row) };
  throw new PfbError(located(plan.table, row, refuse("conflicting-draws", message, details)));
}

/** The different draws of one date, in the file's order. More than its `rounds` must be told apart by their labels. */
function drawsOfDate(rows: readonly Placed[], rounds: number, lottery: Lottery): Draw[] {
  const results = groupsBy(rows, ({ draw }) => draw.sequence ?? `${draw.numbers}+${draw.bonus}`);
  const firsts = results.map(([first]) => first);
  const alike =
    firsts.length > MAX_DRAWS_A_DAY ? [firsts] : groupsBy(firsts, (placed) => labelOf(placed, lottery));
  for (const same of alike) if (same.length > rounds) failConflict(same[0], same[rounds]);
  return results.map((copies) =>
    copies.reduce(
      (draw, copy) => mergedDraw(draw, copy.draw) ?? failConflict(copies[0], copy),
      copies[0].draw,
    ),
  );
}

/** Dated draws, oldest first and each once. Those of one date are numbered in the direction in which the file runs. */
export function inOrder(placed: readonly Placed[], lottery: Lottery, warnings: Warnings): Draw[] {
  const isNewestFirst = `${placed[0]?.draw.date}` > `${placed.at(-1)?.draw.date}`;
  const byDate = groupsBy(placed, ({ draw }) => draw.date).sort(([a], [b]) =>
    `${a.draw.date}` < `${b.draw.date}` ? -1 : 1,
  );
  const crowded: string[] = [];
  const draws = byDate.flatMap((rows) => {
    if (rows.length === 1) return rows[0].draw;
    const rounds = eraOfDraw(lottery, rows[0].draw)?.rounds ?? 1;
    const different = drawsOfDate(rows, rounds, lottery);
    if (different.length === 1 || different.every(({ sequence }) => sequence))
      return different.sort((a, b) => Number(a.sequence) - Number(b.sequence));
    if (different.length > rounds) crowded.push(rows[0].draw.date as string);
    return (isNewestFirst ? different.reverse() : different).map((draw, index) =>
      frozenDraw({ ...draw, sequence: index + 1 }),
    );
  });
  const [count, [date]] = [placed.length - draws.length, crowded];
  if (count)
    warnings.add("repeated-draws", `Left out ${counted(count, "repeat")} of a draw: each counts once.`, {
      count,
    });
  if (date) {
    const message = `There is more than one draw on ${crowded[1] ? `${counted(crowded.length, "date")}, such as ` : ""}${date}. All were counted.`;
    warnings.add("several-draws", message, { count: crowded.length, date });
  }
  return draws;
}
