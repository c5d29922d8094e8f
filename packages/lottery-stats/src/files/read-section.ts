import { PfbError, quote, type Refusal, refuse } from "@pfb/core";
import { type Draw, drawChecker, frozenDraw } from "../draw";
import type { WrittenDate } from "./cells/dates";
import { isAside, looksLikeDraw } from "./cells/resemblance";
import { dayOf, possibleOrders } from "./date-order";
import { type DateColumns, dateIn, dateText } from "./layout/date-columns";
import { SECOND_DRAW } from "./layout/headings";
import type { DateOrder, ReadOptions } from "./options";
import { plainReader } from "./plain-rows";
import { type Balls, checkPlace, type Plan, readBalls } from "./read-row";
import { gameColumn, lotteryIn } from "./recognise";
import { located } from "./sources/table";
import { kindOfRow } from "./unread-row";
import { counted, type Warnings } from "./warnings";

/** Takes what a section holds, in the order of its rows. */
export interface Collector {
  readonly warnings: Warnings;
  accept(draw: Draw, row: number): void;
  /** A row that looks like a draw and is not valid. */
  reject(refusal: Refusal): void;
}

const ORDER_NAMES: Readonly<Record<DateOrder, string>> = {
  dmy: "day first",
  mdy: "month first",
  ymd: "year first",
};

/** Whether a cell says, and says only, that its row is of a second draw. */
function namesSecondDraw(cell: string): boolean {
  return (
    cell.length > 9 && SECOND_DRAW.test(cell) && /^(power ?ball)?\W*$/i.test(cell.replace(SECOND_DRAW, ""))
  );
}

/** Decides the order once for the whole column. @throws {PfbError} `ambiguous-dates`. */
function dateOrderOf({ section, lottery }: Plan, columns: DateColumns): DateOrder {
  const { table, start, end } = section;
  const dated: { row: number; date: WrittenDate }[] = [];
  for (let row = start; row < end; row++) {
    const cells = table.cells(row);
    const date = dateIn(cells, columns);
    const isOpen = date && (date.dmy !== date.mdy || date.dmy !== date.ymd);
    if (isOpen && cells.filter(Boolean).length > columns.indexes.length) dated.push({ row, date });
  }
  const [order, rival] = possibleOrders(
    dated.map(({ date }) => date),
    lottery,
  );
  if (!rival) return order;
  const { row } = dated.find(({ date }) => date[order] !== date[rival]) ?? dated[0];
  const text = dateText(table.cells(row), columns);
  const message = `The dates, such as ${quote(text)}, could be ${ORDER_NAMES[order]} or ${ORDER_NAMES[rival]}, and the draw days do not settle it.`;
  throw new PfbError(
    located(
      table,
      row,
      refuse("ambiguous-dates", message, { text: text.slice(0, 40), orders: `${order},${rival}` }),
    ),
  );
}

/** Gives a row's date, `null` if the section has no dates, or why the row has none. */
function dateReader(
  plan: Plan,
  given: DateOrder | undefined,
): (cells: readonly string[]) => string | null | Refusal {
  const columns = plan.layout.date;
  if (!columns) return () => null;
  const order = given ?? dateOrderOf(plan, columns);
  return (cells) => {
    const date = dateIn(cells, columns);
    const day = date && dayOf(date, order, plan.lottery);
    if (day) return day;
    const text = dateText(cells, columns);
    if (!text) return refuse("missing-date", "It has no date, but the other draws do.");
    const reading = (date?.dmy ?? date?.mdy) ? ` when read ${ORDER_NAMES[order]}, as this column is` : "";
    return refuse("invalid-date", `${quote(text)} is not a date${reading}.`, { text: text.slice(0, 40) });
  };
}

/** Gives the name of a row's game, if that is not the lottery being read. */
function otherGameFinder({ section, lottery }: Plan): (cells: readonly string[]) => string | undefined {
  const column = gameColumn(section) ?? -1;
  const isOurs = (cells: readonly string[]): boolean => lotteryIn(cells[column])?.id === lottery.id;
  const namesOurs = section.sample.some(isOurs);
  return (cells) =>
    cells.find(namesSecondDraw) ??
    (namesOurs && cells[column] && !isOurs(cells) && looksLikeDraw(cells) ? cells[column] : undefined);
}

/** Reads every row of a section: as a draw, as a draw that is not valid, or as text round the draws. */
export function readSection(plan: Plan, options: ReadOptions, collector: Collector): void {
  const { section, layout, lottery } = plan;
  const { table } = section;
  const check = drawChecker(lottery);
  const readDate = dateReader(plan, options.dateOrder);
  const readPlain = plainReader(plan);
  const otherGameOf = otherGameFinder(plan);
  const otherGames = new Map<string, number>();
  /** Rows of text since the last draw. They are a footer unless another draw follows. */
  let notes: number[] = [];
  let isAfterDraws = false;

  const warnIgnored = (row: number): void => {
    const text = table.cells(row).filter(Boolean).join(" ");
    const warning = located(
      table,
      row,
      refuse("ignored-row", `${quote(text)} is not a draw, and was left out.`),
    );
    collector.warnings.add(warning.code, warning.message, warning.details);
  };
  const toDraw = (row: number, cells: readonly string[], balls: Balls): Draw | Refusal => {
    const date = readDate(cells);
    if (typeof date === "object" && date) return date;
    const draw = { date, ...balls };
    return checkPlace(row, cells, plan) ?? check(draw) ?? frozenDraw(draw);
  };
  const readRow = (row: number): Draw | undefined => {
    const cells = table.cells(row);
    if (!cells.some((cell) => /[\p{L}\d]/u.test(cell))) return undefined;
    const game = otherGameOf(cells);
    if (game && looksLikeDraw(cells)) {
      const name = otherGames.size < 20 || otherGames.has(game) ? game : "other games";
      otherGames.set(name, (otherGames.get(name) ?? 0) + 1);
      return undefined;
    }
    const balls = readBalls(cells, plan);
    if (isAside(cells) && layout.columns[0]?.role !== "game") {
      const isWhole = !("code" in balls || check(balls)) && (!layout.date || dateIn(cells, layout.date));
      if (isWhole) warnIgnored(row);
      return undefined;
    }
    const result = "code" in balls ? balls : toDraw(row, cells, balls);
    if (!("code" in result)) return result;
    const kind = kindOfRow(cells, plan, isAfterDraws);
    if (kind === "bad-draw") collector.reject(located(table, row, result));
    else if (kind === "bare-date") warnIgnored(row);
    else if (kind === "text" && isAfterDraws) notes.push(row);
    return undefined;
  };

  for (let row = section.start; row < section.end; row++) {
    const draw = readPlain?.(row) ?? readRow(row);
    if (!draw) continue;
    if (notes.length) {
      notes.forEach(warnIgnored);
      notes = [];
    }
    isAfterDraws = true;
    collector.accept(draw, row);
  }
  for (const [game, count] of otherGames) {
    collector.warnings.add("other-game", `Left out ${counted(count, "row")} of ${quote(game)}.`, {
      game: game.slice(0, 40),
      count,
    });
  }
}
