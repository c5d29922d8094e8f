import type { Lottery } from "../rules";
import { isDrawDay } from "../schedule";
import { DAY_MS, dayAt, type WrittenDate } from "./cells/dates";
import { DATE_ORDERS, type DateOrder } from "./options";

/** The orders with the highest score. */
function best(orders: readonly DateOrder[], score: (order: DateOrder) => number): DateOrder[] {
  const scores = orders.map(score);
  return orders.filter((_, index) => scores[index] === Math.max(...scores));
}

function spanOf(dates: readonly WrittenDate[], order: DateOrder): number {
  const days = dates.flatMap((date) => date[order] ?? []).sort();
  return Date.parse(days[days.length - 1]) - Date.parse(days[0]);
}

/** The day of a draw. A moment such as `2024-03-21T02:59Z` is the draw of the evening before, in America. */
export function dayOf(date: WrittenDate, order: DateOrder, lottery: Lottery): string | undefined {
  const day = date[order];
  if (!day || !date.spill || isDrawDay(lottery, day)) return day;
  const neighbour = dayAt(Date.parse(day) + date.spill * DAY_MS);
  return isDrawDay(lottery, neighbour) ? neighbour : day;
}

/** The orders that a column of dates could be in: those that the calendar allows, narrowed by the draw days. */
export function possibleOrders(all: readonly WrittenDate[], lottery: Lottery): DateOrder[] {
  const dates = all.filter(({ dmy, mdy, ymd }) => dmy !== mdy || (ymd !== undefined && ymd !== dmy));
  const count = (test: (date: WrittenDate) => unknown): number => dates.filter(test).length;
  const valid = (order: DateOrder): number => count((date) => date[order]);
  const [yearLast] = best(["dmy", "mdy"], valid);
  // `03/04/24` could be of 2003, and the slip `30/02/24` of 2030. So a year comes first only where little else
  // is possible, or where that keeps the draws closer together.
  const mayBeYearFirst = valid(yearLast) < valid("ymd") / 2 || spanOf(dates, "ymd") < spanOf(dates, yearLast);
  const orders = best(mayBeYearFirst ? DATE_ORDERS : ["dmy", "mdy"], valid);
  if (dates.every((date) => orders.every((order) => date[order] === date[orders[0]]))) return [orders[0]];
  const onSchedule = (order: DateOrder): number =>
    count((date) => isDrawDay(lottery, dayOf(date, order, lottery) ?? ""));
  const likeliest = best(orders, onSchedule);
  return onSchedule(likeliest[0]) >= 0.8 * valid(likeliest[0]) ? likeliest : orders;
}
