import { highHalf, type Level, levelOf, lowHalf, type Pegs, pegsAt, RECORD } from "./bits";
import { type Geometry, TRIPLE_IDS, type Triple } from "./geometry";
import { LinearMap } from "./linear-map";
import { Orienter } from "./orienter";
import { type Group, imageOfTriple } from "./symmetry";

/** The rank of the last triple of a position that has none. Every triple may follow it. */
export const NO_RANK = 0;

/** What it takes to list the children of positions, with those that a group of symmetries makes alike as one. */
export class JumpTables {
  readonly geometry: Geometry;
  readonly group: Group;
  /** Nothing where the group has only the identity. */
  readonly orienter: Orienter | undefined;
  /** Gives the set of triples that have a peg at just one end, with a bit for each id. */
  readonly oddEnds: LinearMap;
  /** Both halves of each triple's holes. */
  readonly toggles = new Int32Array(2 * TRIPLE_IDS);
  /** At `256 * symmetry + id`, the rank of the triple's image. Ranks number the triples from 1. */
  readonly ranks: Uint8Array;
  /** For each rank, the set of triples that are worth playing after it; see `Sweep`. */
  readonly followers: Int32Array;

  constructor(geometry: Geometry, group: Group) {
    const { holes, triples } = geometry;
    const words = 2 * geometry.axes;
    this.geometry = geometry;
    this.group = group;
    this.orienter = group.length > 1 ? new Orienter(geometry, group) : undefined;
    const endOf = new Int32Array(holes * words);
    for (const {
      id,
      holes: [first, , last],
      mask,
    } of triples) {
      endOf[first * words + (id >> 5)] |= 1 << id;
      endOf[last * words + (id >> 5)] |= 1 << id;
      this.toggles[2 * id] = lowHalf(mask);
      this.toggles[2 * id + 1] = highHalf(mask);
    }
    this.oddEnds = new LinearMap(holes, words, (hole, word) => endOf[hole * words + word]);
    this.ranks = new Uint8Array(256 * group.length);
    this.followers = new Int32Array((triples.length + 1) * words).fill(-1, 0, words);
    this.rankTriples();
  }

  /** The image that stands for all of a position's. */
  canonical(pegs: Pegs): Pegs {
    const record = new Int32Array(RECORD);
    record.set(levelOf([pegs]));
    this.orienter?.orientAll(record, 1, new Int32Array(1));
    return pegsAt(record, 0);
  }

  /** A level with one image of each position. */
  levelOf(positions: readonly Pegs[]): Level {
    return levelOf([...new Set(positions.map((pegs) => this.canonical(pegs)))]);
  }

  /**
   * Triples near the edge rank highest, which leaves the fewest followers. Images share a tier, and only a
   * lower tier is skipped, so it does not matter which image of a position is kept.
   */
  private rankTriples(): void {
    const { geometry, group, toggles, ranks, followers } = this;
    const { remoteness } = geometry.layout;
    const heightOf = ({ id, holes }: Triple): number =>
      256 * (remoteness[holes[0]] + remoteness[holes[1]] + remoteness[holes[2]]) + id;
    const ranked = geometry.triples
      .map((triple) => {
        const images = group.map((symmetry) => imageOfTriple(geometry, symmetry, triple));
        return { id: triple.id, images, tier: Math.min(...images.map(heightOf)) };
      })
      .sort((a, b) => a.tier - b.tier);
    for (let index = 0; index < ranked.length; index++) ranks[ranked[index].id] = index + 1;
    for (const { id, images, tier } of ranked) {
      for (let turn = 1; turn < group.length; turn++) ranks[256 * turn + id] = ranks[images[turn].id];
      const row = ranks[id] * 2 * geometry.axes;
      for (let index = 0; index < ranked.length; index++) {
        const next = ranked[index].id;
        const overlap = (toggles[2 * id] & toggles[2 * next]) | (toggles[2 * id + 1] & toggles[2 * next + 1]);
        if (overlap !== 0 || ranked[index].tier >= tier) followers[row + (next >> 5)] |= 1 << next;
      }
    }
  }
}
