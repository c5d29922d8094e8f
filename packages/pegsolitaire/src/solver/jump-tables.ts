import { bitInHalf } from "./bits";
import type { Geometry } from "./geometry";
import { LinearMap } from "./linear-map";
import { type Group, imageOfTriple } from "./symmetry";

/** Stands for the last triple of a position that has none. No triple has this id. */
export const NO_TRIPLE = 192;

/** What it takes to list the children of positions, with those that a group of symmetries makes alike as one. */
export class JumpTables {
  readonly geometry: Geometry;
  readonly group: Group;
  /** Words in a set of triples, with a bit for each id. */
  readonly tripleWords: number;
  /** Gives the triples that have a peg at just one end, then both halves of each image but the identity's. */
  readonly map: LinearMap;
  /** For each triple and symmetry, both halves of the image of its holes. */
  readonly toggles: Int32Array;
  /** At `256 * symmetry + triple`, the id of the triple's image. */
  readonly tripleImages: Uint8Array;
  /** For each triple, the set of those that are worth playing after it; see `Sweep`. */
  readonly followers: Int32Array;

  constructor(geometry: Geometry, group: Group) {
    this.geometry = geometry;
    this.group = group;
    this.tripleWords = 2 * geometry.axes;
    this.toggles = new Int32Array(NO_TRIPLE * 2 * group.length);
    this.tripleImages = new Uint8Array(256 * group.length);
    for (const triple of geometry.triples) {
      group.forEach((symmetry, index) => {
        const image = imageOfTriple(geometry, symmetry, triple);
        this.tripleImages[256 * index + triple.id] = image.id;
        for (const hole of image.holes)
          this.toggles[2 * (triple.id * group.length + index) + (hole >> 5)] |= 1 << hole;
      });
    }
    this.map = this.buildMap();
    this.followers = this.buildFollowers();
  }

  private buildMap(): LinearMap {
    const { geometry, group, tripleWords } = this;
    const endOf = new Int32Array(geometry.holes * tripleWords);
    for (const { id, holes } of geometry.triples) {
      endOf[holes[0] * tripleWords + (id >> 5)] |= 1 << id;
      endOf[holes[2] * tripleWords + (id >> 5)] |= 1 << id;
    }
    return new LinearMap(geometry.holes, tripleWords + 2 * (group.length - 1), (hole, word) =>
      word < tripleWords
        ? endOf[hole * tripleWords + word]
        : bitInHalf(group[1 + ((word - tripleWords) >> 1)][hole], word & 1),
    );
  }

  /** A triple's followers share a hole with it, or rank no lower. Images rank alike, so any may stand for all. */
  private buildFollowers(): Int32Array {
    const { geometry, group, tripleWords, toggles } = this;
    const followers = new Int32Array((NO_TRIPLE + 1) * tripleWords).fill(-1, NO_TRIPLE * tripleWords);
    const ids = geometry.triples.map(({ id }) => id);
    const place = (id: number): number => 4 * (id & 63) + (id >> 6);
    const ranks = ids.map((id) =>
      Math.min(...group.map((_, index) => place(this.tripleImages[256 * index + id]))),
    );
    const row = 2 * group.length;
    for (let last = 0; last < ids.length; last++) {
      for (let next = 0; next < ids.length; next++) {
        const a = ids[last] * row;
        const b = ids[next] * row;
        const overlap = (toggles[a] & toggles[b]) | (toggles[a + 1] & toggles[b + 1]);
        if (overlap === 0 && ranks[next] < ranks[last]) continue;
        followers[ids[last] * tripleWords + (ids[next] >> 5)] |= 1 << ids[next];
      }
    }
    return followers;
  }
}
