import { type History, historyBetween } from "../history";
import { choose } from "../odds";
import { packedBalls } from "../packed";
import { type Ranked, type RankingOptions, top } from "../rankings";
import { highestBall, lowestBall } from "../rules";
import { drumRuns, lastDrums } from "../runs";

/** Two main balls, and how often they were drawn together. */
export interface Pair {
  readonly numbers: readonly [number, number];
  readonly count: number;
  /** The mean count in a fair lottery, over the draws that both were in the drum for. */
  readonly expected: number;
}

/** The pairs of main balls drawn together most often, of those in the drum at the last draw. */
export function commonPairs(
  history: History,
  options?: Omit<RankingOptions, "pool">,
): readonly Ranked<Pair>[] {
  const sound = historyBetween(history, options ?? {});
  const drum = lastDrums(sound).main;
  const size = highestBall(drum) + 1;
  const counts = new Uint32Array(size * size);
  const balls = packedBalls(sound, "main");
  const expectedBy = [new Float64Array(size), new Float64Array(size)];
  let first = 0;
  for (const { draws, main } of drumRuns(sound)) {
    for (let step = 0; step < draws; step++, first += main.count) {
      for (let high = first + 1; high < first + main.count && balls[high] < size; high++) {
        for (let low = first; low < high; low++) counts[balls[low] * size + balls[high]]++;
      }
    }
    // Both balls of a pair were in the drum whenever the higher was, unless the lower is 0.
    const mean = (draws * choose(main.count, 2)) / choose(main.range, 2);
    for (const expected of expectedBy.slice(lowestBall(main)))
      for (let high = 1; high <= highestBall(main); high++) expected[high] += mean;
  }
  const pairs = Array.from(counts, (count, index): Pair => {
    const [low, high] = [Math.floor(index / size), index % size];
    return { numbers: [low, high], count, expected: expectedBy[Math.sign(low)][high] };
  });
  return top(
    pairs.filter(({ numbers, count }) => count && numbers[0] >= lowestBall(drum)),
    (pair) => pair.count,
    options?.limit,
  );
}
