import { type Draw, isPfbError, seededRandom } from "@pfb/lottery-stats";
import { findLottery } from "@pfb/lottery-stats/catalogue";
import { parseHistory, type ReadOptionsInput } from "@pfb/lottery-stats/files";
import { expect } from "vitest";

const DAY_MS = 86_400_000;

/** A draw with its balls in the order drawn, and a source of other numbers for its row. */
export interface Row {
  no: number;
  iso: string;
  dmy: string;
  drawn: number[];
  main: number[];
  bonus: number[];
  /** A whole number from 1 to `most`. */
  any(most: number): number;
  /** A count of winners, which is mostly small. */
  few(mean: number): number;
}

/** Fair draws by a lottery's latest rules, from 2024-01-01, on its own days or on `days`. */
export function rowsOf(game: string, count: number, seed = 1, days?: number[]): Row[] {
  const era = findLottery(game).eras.findLast(({ from }) => (from ?? "") <= "2024-01-01");
  const random = seededRandom(`${game} ${seed}`);
  const any = (most: number) => 1 + Math.floor(random() * most);
  const few = (mean: number) => Math.floor(-Math.log(1 - random()) * mean);
  const take = (balls: number[], { count, range, first = 1 }) => {
    const taken: number[] = [];
    while (taken.length < count) {
      const ball = any(range) + first - 1;
      if (!balls.includes(ball) && !taken.includes(ball)) taken.push(ball);
    }
    return taken;
  };
  const rows: Row[] = [];
  for (let time = Date.UTC(2024, 0, 1); rows.length < count; time += DAY_MS) {
    if (!(days ?? (era.days.length ? era.days : [0, 4])).includes(new Date(time).getUTCDay())) continue;
    const iso = new Date(time).toISOString().slice(0, 10);
    const drawn = take([], era.main);
    const [main, bonus] = [drawn, take(era.sameDrum ? drawn : [], era.bonus)].map((balls) =>
      balls.toSorted((a, b) => a - b),
    );
    rows.push({
      no: rows.length + 1,
      iso,
      dmy: iso.split("-").reverse().join("."),
      drawn,
      main,
      bonus,
      any,
      few,
    });
  }
  return rows;
}

export function ballsOf(draws: readonly (Row | Draw)[]): string[] {
  return draws.map((draw) => `${"main" in draw ? draw.main : draw.numbers}+${draw.bonus}`);
}

/** What a file is read as, or its refusal. */
export function attempt(text: string, options?: ReadOptionsInput) {
  try {
    const parsed = parseHistory(text, options);
    const { lottery, draws } = parsed.history;
    return { ...parsed, game: lottery.id, draws, codes: parsed.warnings.map(({ code }) => code) };
  } catch (error) {
    if (!isPfbError(error)) throw error;
    return { refused: error.code, message: error.message, details: error.details };
  }
}

/** Checks that some text is read as these rows, with their dates, and gives what was read. */
export function expectDraws(text: string, rows: readonly Row[], options?: ReadOptionsInput) {
  const read = attempt(text, options);
  expect(read.message).toBeUndefined();
  expect(ballsOf(read.draws)).toEqual(ballsOf(rows));
  expect(read.draws.map(({ date }) => date)).toEqual(rows.map(({ iso }) => iso));
  return read;
}
