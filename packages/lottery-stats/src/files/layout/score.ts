import { type Drum, type Drums, highestBall, lowestBall, type Pool } from "../../rules";
import { ascends, commonest, share, spread, sumOf } from "../tally";
import type { Slot } from "./columns";
import { ROWS } from "./sections";

/** Slots that could be the balls of a draw. */
export interface Proposal {
  readonly main: readonly Slot[];
  readonly bonus: readonly Slot[];
  /** How surely the headings name the bonus. A higher tier wins whatever the scores. */
  readonly tier: number;
  /** Whether the bonus comes first, with no heading to say so. */
  readonly isBonusFirst: boolean;
  /** Whether something else stands between the main balls and a bonus that no heading names. */
  readonly isApart: boolean;
  /** Neighbours that are left out, though nothing shows that they are no balls; and whether no heading ends the balls. */
  readonly leftOut: readonly Slot[];
  readonly isCut: boolean;
  /** How unusual such a layout is, as nats off its score. */
  readonly oddness: number;
}

/** The balls of one row, by pool. */
export type Drawn = Readonly<Record<Pool, readonly number[]>>;

/** A proposal, read as draws from some drums. */
export interface Reading extends Proposal {
  /** For each row of the sample, its balls and their drums if they are a valid draw; and the share of rows that are. */
  readonly draws: readonly (Sampled | undefined)[];
  readonly valid: number;
  /** How much likelier each pool's slots are as draws than as any other numbers: the logarithm of the ratio. */
  readonly evidence: Readonly<Record<Pool, number>>;
  /** All the evidence, less what the layout's oddness and the invalid rows cost. */
  readonly score: number;
}

type Sampled = Drawn & { readonly drums: Drums };

/** The drums that a sample's rows are held to. */
export interface Hypothesis {
  /** For each row, those that it may have come from, likeliest first. */
  readonly drums: readonly (readonly Drums[])[];
  /** A smaller drum that a stretch of rows with no ball above `largest` may be from, and the cost of supposing so. */
  smaller(pool: Pool, largest: number): number;
  readonly changeCost: number;
}

/** Odds of a million to one, in nats. */
export const UNLIKELY = 14;
/** What a row that is not a valid draw costs, in nats: one in 150 is taken to be faulty. */
const INVALID_ROW = 5;

/** What a proposal's slots hold in each row of the sample. */
export function drawnIn({ main, bonus }: Proposal): Drawn[] {
  const numbersOf = (slots: readonly Slot[], row: number): number[] =>
    slots.map(({ values }) => values[row]).filter((value) => value !== undefined);
  return main[0].values.map((_, row) => ({ main: numbersOf(main, row), bonus: numbersOf(bonus, row) }));
}

/** As `checkAgainst`, without the cost of wording a refusal for each row of each wrong proposal. */
function fits(balls: readonly number[], drum: Drum, taken: readonly number[] = []): boolean {
  const isInDrum = balls.every((ball) => ball >= lowestBall(drum) && ball <= highestBall(drum));
  const isNew = (ball: number, index: number): boolean =>
    balls.indexOf(ball) === index && !taken.includes(ball);
  return balls.length === drum.count && isInDrum && balls.every(isNew);
}

/** The logarithm of the number of ways to draw `count` of `range` balls in order. */
function logWays(range: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways *= Math.max(1, range - taken);
  return Math.log(ways);
}

/** The surprise, in nats, of one pool's balls as fair draws that may have been sorted. */
function surpriseOf(draws: readonly Sampled[], pool: Pool, { smaller, changeCost }: Hypothesis): number {
  const waysOf = (draw: Sampled, range = draw.drums[pool].range): number =>
    logWays(range - (pool === "bonus" && draw.drums.sameDrum ? draw.main.length : 0), draw[pool].length);
  const topOf = (draw: Sampled): number => Math.max(...draw[pool], ...(draw.drums.sameDrum ? draw.main : []));
  const unsorted = sumOf(spread(0, Math.ceil(draws.length / ROWS.stretch)), (index) => {
    const stretch = draws.slice(index * ROWS.stretch, (index + 1) * ROWS.stretch);
    const range = smaller(pool, Math.max(...stretch.map(topOf)));
    const changed =
      stretch[0].drums[pool].first === 0 ? Infinity : sumOf(stretch, (draw) => waysOf(draw, range));
    const usual = sumOf(stretch, (draw) => waysOf(draw));
    return Math.min(usual, changeCost + changed);
  });
  const count = commonest(draws.map((draw) => draw[pool].length));
  if (count < 2) return unsorted;
  const orders = Math.exp(logWays(count, count));
  const ascending = share(draws, (draw) => ascends(draw[pool]));
  // The chance that a row was sorted, over and above those that ascend by luck. It is never quite 1.
  const sorted = (Math.max(0, ascending * orders - 1) / (orders - 1)) * (draws.length / (draws.length + 0.5));
  const saving = ascending * Math.log(1 + sorted * (orders - 1)) + (1 - ascending) * Math.log(1 - sorted);
  return unsorted - draws.length * saving;
}

/** Balls that never change say nothing of their drum. */
function isConstant(draws: readonly Drawn[], pool: Pool): boolean {
  return draws.length > 2 && draws.every((draw) => `${draw[pool]}` === `${draws[0][pool]}`);
}

/**
 * The one score of a layout and a lottery: how much better they explain the sample than "these are just numbers".
 * Balls are distinct within a row, even over a range, and often sorted; prizes and counters are not.
 */
export function scoreOf(proposal: Proposal, hypothesis: Hypothesis, rows = drawnIn(proposal)): Reading {
  const draws = rows.map((drawn, row): Sampled | undefined => {
    for (const drums of hypothesis.drums[row]) {
      // Where the rules changed, the last main ball of one era may be the bonus of another.
      const main = drawn.bonus.length ? drawn.main : drawn.main.slice(0, drums.main.count);
      const bonus = drawn.bonus.length && drums.bonus.count ? drawn.bonus : drawn.main.slice(main.length);
      if (fits(main, drums.main) && fits(bonus, drums.bonus, drums.sameDrum ? main : []))
        return { main, bonus, drums };
    }
    return undefined;
  });
  const valid = draws.filter((draw) => draw !== undefined);
  const noiseOf = (pool: Pool): number =>
    sumOf(proposal[pool], ({ noise }) => sumOf(noise, (nats, row) => (draws[row]?.[pool].length ? nats : 0)));
  const evidenceOf = (pool: Pool): number => noiseOf(pool) - surpriseOf(valid, pool, hypothesis);
  const evidence = { main: evidenceOf("main"), bonus: isConstant(valid, "bonus") ? 0 : evidenceOf("bonus") };
  // A few rows with a slip would have given as much evidence as the rest, so they cost only their rarity.
  const invalid = draws.length - valid.length;
  const weight = 1 + Math.min(invalid, draws.length / 10) / Math.max(1, valid.length);
  const score = weight * (evidence.main + evidence.bonus) - proposal.oddness - INVALID_ROW * invalid;
  return { ...proposal, draws, valid: valid.length / draws.length, evidence, score };
}

/** The surprise, in nats, that a pool has no larger ball than it has, under a reading's own drums or some others. */
export function lownessOf({ draws }: Reading, pool: Pool, drums?: Drums): number {
  const valid = draws.filter((draw) => draw !== undefined);
  if (isConstant(valid, pool)) return 0;
  const largest = Math.max(0, ...valid.flatMap((draw) => draw[pool]));
  return sumOf(valid, (draw) => {
    const drum = (drums ?? draw.drums)[pool];
    const unseen = Math.max(0, highestBall(drum) - largest);
    return logWays(drum.range, drum.count) - logWays(drum.range - unseen, drum.count);
  });
}

/** The drums of a reading's first valid draw. An estimate has the same for all. */
export function drumsOf(reading: Reading | undefined): Drums | undefined {
  return reading?.draws.find(Boolean)?.drums;
}

/** Whether a reading makes draws of most of the sample. */
export function isSound(reading: Reading | undefined): boolean {
  return reading !== undefined && reading.valid >= 0.5;
}

/** Whether a reading makes draws of as many rows as another does, but for one in fifty. */
export function isAsValid(reading: Reading, other: Reading): boolean {
  return reading.valid >= other.valid - 1 / 50;
}

/** Best first: readings that most rows bear out, then by what the headings say, then by score. */
export function ranked(readings: Reading[]): Reading[] {
  return readings.sort(
    (a, b) => Number(isSound(b)) - Number(isSound(a)) || b.tier - a.tier || b.score - a.score,
  );
}
