import { detail, PfbError, quote, type Refusal } from "@pfb/core";
import type { Draw } from "../../draw";
import { addBalls, type Packed, roomFor } from "../../packed";
import { refuse } from "../../refusals/refuse";
import type { Lottery } from "../../rules";
import { counted } from "../../wording";
import type { DateOrder, WrittenDate } from "../cells/dates";
import { isCommentOrTotal, looksLikeDraw } from "../cells/resemblance";
import { dayOf, possibleOrders } from "../date-order";
import { sharesDate } from "../layout/date-columns";
import { otherGameFinder } from "../layout/names";
import type { Plan } from "../layout/plan";
import { isOutside, isWhollyOutside, type Settings } from "../options";
import { located, piecesOf, textIn } from "../sources/table";
import { groupsBy, sumOf } from "../tally";
import type { Warnings } from "../warnings";
import { noBalls } from "./balls";
import { drawReader, extrasReader } from "./draw-row";
import type { Placed } from "./same-date";
import { kindOfRow } from "./unread-row";

/** What the rows of a file came to. */
export interface Outcome {
  readonly warnings: Warnings;
  /** Whether any section has dates, so that every draw must. */
  readonly isDated: boolean;
  /** The game of each row that is of another. */
  readonly otherGames: string[];
  /** Room is made for every row, as growing a long list costs more than filling it. `filled` of them are draws. */
  readonly undated: Draw[];
  filled: number;
  /** The balls of the undated draws. */
  readonly packed: Packed;
  readonly dated: Placed[];
  /** Rows that look like draws and are not valid. Of those that were left out with a warning, only the first. */
  readonly bad: { readonly refusal: Refusal; readonly date?: string | null }[];
  /** The ends of the range asked for that some row lies beyond. */
  readonly cutAt: { since?: string; until?: string };
}

const ORDER_NAMES = { dmy: "day first", mdy: "month first", ymd: "year first" };
/** After this many bad rows, a file that is to be refused is read no further. */
const MAX_BAD_ROWS = 10_000;

/** Decides the order once for the whole column. @throws {PfbError} `ambiguous-dates`, or `invalid-date` for a mixture. */
function dateOrderOf({ dates, orders, table, start, date, within }: Plan, lottery: Lottery): DateOrder {
  const [order, rival] = possibleOrders(dates, lottery, orders);
  if (!rival || !within.length) return order;
  const rowWhere = (test: (written: WrittenDate) => unknown): number =>
    start + dates.findIndex((written) => written && test(written));
  const textAt = (row: number): string => textIn(table.cells(row), date);
  const [one, other] = [order, rival].map((only) =>
    rowWhere((written) => written[only] && !(written[order] && written[rival])),
  );
  if (one >= start && other >= start) {
    const mixed = `${quote(textAt(other))} is ${ORDER_NAMES[rival]}, but ${quote(textAt(one))} is ${ORDER_NAMES[order]}. Write all the dates one way.`;
    throw new PfbError(
      located(table, other, refuse("invalid-date", mixed, { text: `${detail(textAt(other))}` })),
    );
  }
  const row = rowWhere((written) => written[order] !== written[rival]);
  const text = textAt(row);
  const message = `The dates, such as ${quote(text)}, could be ${ORDER_NAMES[order]} or ${ORDER_NAMES[rival]}, and the draw days do not settle it.`;
  const details = { text: `${detail(text)}`, orders: `${order},${rival}` };
  throw new PfbError(located(table, row, refuse("ambiguous-dates", message, details)));
}

function refuseDate({ table, date, dates, start }: Plan, row: number, order: DateOrder): Refusal {
  const [text, written] = [textIn(table.cells(row), date), dates[row - start]];
  if (!text) return refuse("missing-date", "It has no date, but the other draws do.");
  const reading = (written?.dmy ?? written?.mdy) ? ` when read ${ORDER_NAMES[order]}, as this column is` : "";
  return refuse("invalid-date", `${quote(text)} is not a date${reading}.`, { text: `${detail(text)}` });
}

/** Reads every row of a section: as a draw, as a draw that is not valid, or as something that is warned of. */
function readSection(plan: Plan, lottery: Lottery, settings: Settings, outcome: Outcome): void {
  const { table, start, end, dates, columns } = plan;
  const { warnings, isDated } = outcome;
  const warn = (row: number, code: string, text: string, more: Refusal["details"] = {}): void => {
    const { message, details } = located(table, row, { code, message: text, details: more });
    warnings.add(code, message, details);
  };
  const warnIgnored = (row: number): void => {
    const text = piecesOf(table, row).filter(Boolean).join(" ");
    warn(row, "ignored-row", `${quote(text)} is not a draw, and was left out.`);
  };
  const reject = (row: number, refusal: Refusal, date: string | null): void => {
    const { code, message, details } = refusal;
    // Some lotteries list their promotional draws beside the true one, with a bonus of 0.
    const isExtra = details.pool === "bonus" && details.ball === 0 && sharesDate(plan, row);
    const text = isExtra
      ? "It has a bonus of 0, and was left out as an extra draw of its date."
      : `${message} It was left out.`;
    if (isExtra || settings.skipInvalid) warn(row, "skipped-row", text, { ...details, cause: code });
    if (isExtra || (settings.skipInvalid && outcome.bad.length)) return;
    outcome.bad.push({ refusal: located(table, row, refusal), date });
  };
  const accept = (row: number, plain: Draw, cells: readonly string[]): void => {
    const whole = withExtras(plain, cells);
    const fault =
      "code" in whole && `Its Double Play was left out. ${whole.message.replace(/^Double Play: /, "")}`;
    if (fault) warn(row, "ignored-double-play", fault, { cause: whole.code });
    const draw = "code" in whole ? plain : whole;
    if (isDated) outcome.dated.push({ draw, plan, row });
    else {
      outcome.undated[outcome.filled++] = draw;
      addBalls(outcome.packed, balls);
    }
  };
  const [order, otherGameOf] = [dateOrderOf(plan, lottery), otherGameFinder(plan, lottery)];
  /** Whether a row with no date of its own stands among rows that are outside the range. */
  const isAmongOutside = (row: number): boolean => {
    const days = [-2, -1, 1, 2].flatMap((step) => dates[row - start + step]?.[order] ?? []);
    return days.length > 0 && days.every((day) => isOutside(day, settings));
  };
  const balls = noBalls();
  const [readDraw, withExtras] = [drawReader(plan, lottery, balls), extrasReader(plan, lottery)];
  /** Rows of text since the last draw, once there has been one. They are a footer unless another draw follows. */
  let notes: number[] | undefined;
  const spare: string[] = [];
  for (let row = start; row < end && outcome.bad.length < MAX_BAD_ROWS; row++) {
    const written = isDated ? dates[row - start] : undefined;
    const date = (written && dayOf(written, order, lottery)) ?? null;
    if (date && isOutside(date, settings)) {
      const side = date < (settings.since ?? "") ? "since" : "until";
      outcome.cutAt[side] = settings[side];
      continue;
    }
    if (written && !date && isWhollyOutside(written, settings)) continue;
    const cells = table.cells(row, spare);
    const text = table.isWordless ? "" : table.text(row);
    const game = text && otherGameOf(row, cells);
    const read = readDraw(row, cells, date);
    const draw = isDated && !date && !("code" in read) ? refuseDate(plan, row, order) : read;
    if (game && (date || looksLikeDraw(piecesOf(table, row)))) outcome.otherGames.push(game);
    else if (text && isCommentOrTotal(text) && columns[0]?.role !== "game") {
      // Without its first word or sign, it may have been a draw.
      const rest = table.isLoose && "code" in draw ? readDraw(row, cells.slice(1), date) : draw;
      if (!("code" in rest) || (text.includes("#") && looksLikeDraw([text]))) warnIgnored(row);
    } else if ("code" in draw) {
      const kind = kindOfRow(plan, row, notes !== undefined);
      if (kind === "bad-draw" && (date || !isAmongOutside(row))) reject(row, draw, date);
      else if (kind === "bad-draw" || kind === "fragment") warnIgnored(row);
      else if (kind === "text") notes?.push(row);
    } else {
      notes ??= [];
      if (notes.length) notes.splice(0).forEach(warnIgnored);
      accept(row, draw, cells);
    }
  }
}

export function readRows(plans: Plan[], lottery: Lottery, settings: Settings, warnings: Warnings): Outcome {
  const isDated = plans.some(({ date }) => date.length);
  const undated: Draw[] = Array(isDated ? 0 : sumOf(plans, ({ start, end }) => end - start));
  const outcome: Outcome = {
    warnings,
    isDated,
    undated,
    filled: 0,
    packed: roomFor(lottery, undated.length),
    dated: [],
    bad: [],
    otherGames: [],
    cutAt: {},
  };
  for (const plan of plans) readSection(plan, lottery, settings, outcome);
  undated.length = outcome.filled;
  for (const { 0: game, length: count } of groupsBy(outcome.otherGames, String)) {
    const message = `Left out ${counted(count, "row")} of ${quote(game)}.`;
    warnings.add("other-game", message, { game: detail(game), count });
  }
  return outcome;
}
