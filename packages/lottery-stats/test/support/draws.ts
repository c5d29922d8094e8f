import { createHistory, isPfbError, type Lottery, lotteries } from "@pfb/lottery-stats";

/** A draw from `[DATE] 1 2 3 4 5 + 6 [x2]`. */
export function draw(text: string) {
  const [, date = null, main, bonus = "", factor] =
    /^(?:(\d{4}-\d\d-\d\d) )?([\d ]+?)(?: \+ ([\d ]+?))?(?: x(\d+))?$/.exec(text) ?? [];
  const balls = (list: string) => list.split(" ").filter(Boolean).map(Number);
  return { date, numbers: balls(main), bonus: balls(bonus), multiplier: factor ? Number(factor) : null };
}

export function historyOf(lines: string[], lottery: Lottery = lotteries.powerball) {
  return createHistory(lottery, lines.map(draw));
}

/** The `PfbError` that `action` throws. Any other outcome fails the test. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (isPfbError(error)) return error;
    throw error;
  }
  throw new Error("Nothing was refused.");
}
