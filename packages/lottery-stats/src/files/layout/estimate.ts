import { type Drum, type Drums, NO_DRUM, type Pool } from "../../rules";
import { commonest, share, sumOf } from "../tally";
import { type Drawn, drawnIn, type Hypothesis, type Proposal, type Reading, scoreOf } from "./score";

/** What an estimate pays, in nats: for a stretch under a smaller drum, a bonus that no heading names, and its own drum. */
const COST = { changeOfDrum: 4, bonus: 2, bonusDrum: 2 };
/** A ball is a slip if it came up only so often, this far above the next, where so many balls should have fallen between. */
const SLIP = { times: 2, gap: 5, missed: 12 };
/** The bonus is from the main drum if it repeats a main ball this share as often as chance, and reaches as high. */
const SAME_DRUM = { repeats: 0.1, nats: 3, sureDraws: 100 };
/** How many standard deviations a true ball's count may be from its mean. */
const ZERO_DEVIATIONS = 4;

/** The largest ball of one pool that is no slip. */
function largestOf(draws: readonly Drawn[], pool: Pool): number {
  const tally: number[] = [];
  for (const draw of draws) for (const ball of draw[pool]) tally[ball] = (tally[ball] ?? 0) + 1;
  const [seen, total] = [tally.flatMap((_, ball) => ball).reverse(), sumOf(tally, Number)];
  const isSlip = (ball: number, gap: number): boolean =>
    tally[ball] <= SLIP.times && gap >= SLIP.gap && (total * gap) / ball >= SLIP.missed;
  return seen.find((ball, index) => !isSlip(ball, ball - seen[index + 1] - 1)) ?? 0;
}

/** Whether 0 is a main ball: it comes up more than once, and about as often as any other. */
function startsAtZero(draws: readonly Drawn[], count: number, largest: number): boolean {
  const zeros = draws.filter(
    ({ main }) => main.includes(0) && main.indexOf(0) === main.lastIndexOf(0),
  ).length;
  const expected = (draws.length * count) / (largest + 1);
  return largest > 9 && zeros > 1 && (zeros - expected) ** 2 < ZERO_DEVIATIONS ** 2 * expected;
}

/** The smallest drums that could have given those of some draws that have the usual number of balls. */
export function estimateDrums(all: readonly Drawn[]): Drums {
  const countOf = (pool: Pool): number => commonest(all.map((draw) => draw[pool].length));
  const [count, extra] = [countOf("main"), countOf("bonus")];
  const draws = all.filter(({ main, bonus }) => main.length === count && bonus.length === extra);
  const [range, largest] = [Math.max(count + 1, largestOf(draws, "main")), largestOf(draws, "bonus")];
  const main: Drum = startsAtZero(draws, count, range)
    ? { count, range: range + 1, first: 0 }
    : { count, range };
  const apart = (bonus: Drum): Drums => ({ main, bonus, sameDrum: false });
  if (!extra) return apart(NO_DRUM);
  if (largest <= 9 && draws.some(({ bonus }) => bonus.includes(0)))
    return apart({ count: extra, range: 10, first: 0 });
  const repeats = share(draws, ({ main, bonus }) => bonus.some((ball) => main.includes(ball)));
  const shortfall = draws.length * extra * Math.abs(Math.log(largest / range));
  const isAsHigh =
    shortfall < SAME_DRUM.nats || Math.abs(largest - range) <= 1 || draws.length > SAME_DRUM.sureDraws;
  if (!isAsHigh || main.first === 0 || repeats >= (SAME_DRUM.repeats * extra * count) / range)
    return apart({ count: extra, range: Math.max(extra + 1, largest) });
  const shared = Math.max(range, largest, count + extra + 1);
  return { main: { count, range: shared }, bonus: { count: extra, range: shared }, sameDrum: true };
}

/** A proposal read with the drums that its own numbers suggest. A bonus is rare after many main balls. */
export function estimateOf(proposal: Proposal): Reading {
  const rows = drawnIn(proposal);
  const found = estimateDrums(rows.filter(({ main, bonus }) => !main.includes(NaN) && !bonus.includes(NaN)));
  const drums = Array(rows.length).fill(found.main.count ? [found] : []);
  const hypothesis: Hypothesis = { drums, smaller: (_, largest) => largest, changeCost: COST.changeOfDrum };
  const reading = scoreOf(proposal, hypothesis, rows);
  const guess =
    (COST.bonus + found.bonus.count + (found.sameDrum ? 0 : COST.bonusDrum)) * (found.main.count > 7 ? 2 : 1);
  return proposal.bonus.some(({ role }) => role !== "bonus")
    ? { ...reading, score: reading.score - guess }
    : reading;
}
