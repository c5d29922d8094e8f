import { type History, resolveHistory } from "../history";
import { eraOn } from "../lottery";
import { joinRecords } from "./sources/csv";

function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    count === 1 && name === "Bonus" ? name : `${name} ${index + 1}`,
  );
}

/**
 * A history as CSV, oldest first, which `parseHistory` reads back as it was. A lottery of your own must be
 * given to it again.
 * @throws {PfbError} as `createHistory` does, for a history that is not valid.
 */
export function formatHistory(history: History): string {
  const { lottery, draws, simulated } = resolveHistory(history);
  const { main, bonus } = eraOn(lottery);
  const header = [
    "Game",
    "Date",
    ...numbered("Ball", main.count),
    ...numbered("Bonus", bonus.count),
    "Multiplier",
  ];
  const rows = draws.map((draw) => [lottery.id, draw.date, ...draw.numbers, ...draw.bonus, draw.multiplier]);
  return joinRecords(
    simulated ? [[...header, "Simulated"], ...rows.map((row) => [...row, "yes"])] : [header, ...rows],
  );
}
