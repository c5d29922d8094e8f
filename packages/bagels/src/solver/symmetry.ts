import type { Candidates, Codes } from "./codes";
import { type Relabelling, relabel, type Shape } from "./shape";
import type { Work } from "./work";

/** Past this many relabelled candidates, only swaps of two places are tried, not every order of them. */
const MOST_RELABELLED = 130_000;
const MOST_ORDERS = 120;
const STEPS_PER_CANDIDATE = 24;
const STEPS_PER_GUESS = 8;

function swapped(items: readonly number[], a: number, b: number): number[] {
  const copy = [...items];
  copy[a] = items[b];
  copy[b] = items[a];
  return copy;
}

function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** The other orders that swapping places with equal marks gives: all if there are at most `most`, else single swaps. */
function otherOrders(order: readonly number[], marks: Int32Array, most: number): (readonly number[])[] {
  const singleSwaps: number[][] = [];
  let orders = [order];
  for (let rank = 1; rank < order.length; rank++) {
    const before = orders;
    for (let earlier = rank - 1; earlier >= 0 && marks[order[earlier]] === marks[order[rank]]; earlier--) {
      singleSwaps.push(swapped(order, earlier, rank));
      if (orders.length <= most) orders = orders.concat(before.map((each) => swapped(each, earlier, rank)));
    }
  }
  return orders.length <= most ? orders.slice(1) : singleSwaps;
}

/** The relabelling that does `forth`, and then undoes `back`. */
function thereAndBack(forth: Relabelling, back: Relabelling): Relabelling {
  return {
    places: back.places.map((_, place) => forth.places[back.places.indexOf(place)]),
    names: forth.names.map((name) => back.names.indexOf(name)),
  };
}

/** Some of a set's {@link Symmetry.twins}, found far faster: the symbols that no candidate uses. */
export function absentTwins(codes: Codes, { pinned }: Shape, candidates: Candidates): number[] {
  const { length } = codes;
  // A bit for each symbol. Past 32 they share bits, which only hides some absent ones.
  let used = pinned ? 1 : 0;
  for (let i = 0; i < candidates.length; i++) {
    for (let place = 0; place < length; place++) used |= 1 << codes.symbolAt(candidates[i], place);
  }
  const twins: number[] = [];
  for (let symbol = 0, previous = -1; symbol < codes.alphabet.length; symbol++) {
    if (used & (1 << symbol)) continue;
    if (previous >= 0) twins.push(previous, symbol);
    previous = symbol;
  }
  return twins;
}

/**
 * Relabellings that turn a set of candidates into itself. Guesses that they turn into each other are equally
 * good, so only the lowest need be tried. They are read from the set, not from the guesses that led to it, and
 * each is checked against every candidate. Missing one costs only time.
 */
export class Symmetry {
  /** Pairs of symbols, in one list, that can be swapped freely: each with the next higher one of its family. */
  readonly twins: number[] = [];
  private readonly work: Work;
  private readonly codes: Codes;
  private readonly candidates: Candidates;
  private readonly identity: Relabelling;
  /** Symbols that can be swapped freely form a family: these give its lowest, and the next one up. */
  private readonly lowestKin: number[];
  private readonly nextKin: number[];
  private readonly reorderings: Relabelling[] = [];
  /** Scratch for {@link lowestForm}: each symbol's new name or -1, and each family's next free name. */
  private readonly given: number[];
  private readonly free: number[];

  constructor(codes: Codes, shape: Shape, work: Work, candidates: Candidates) {
    work.add(STEPS_PER_CANDIDATE * (candidates.length + 32));
    this.work = work;
    this.codes = codes;
    this.candidates = candidates;
    this.identity = { places: upTo(codes.length), names: upTo(codes.alphabet.length) };
    this.lowestKin = [...this.identity.names];
    this.nextKin = [...this.identity.names];
    this.free = [...this.identity.names];
    this.given = this.free.map(() => -1);
    const order = shape.describe(candidates);
    this.findFamilies(shape);
    const standard = shape.nameSymbols(order);
    const most = Math.min(MOST_ORDERS, MOST_RELABELLED / candidates.length);
    for (const other of otherOrders(order, shape.placeMarks, most)) {
      const reordering = thereAndBack(shape.nameSymbols(other), standard);
      if (this.keepsCandidates(reordering)) this.reorderings.push(reordering);
    }
  }

  /** The guesses, less those for which a lower one is known to be just as good. */
  lowestAmong(guesses: readonly number[]): readonly number[] {
    if (this.twins.length === 0 && this.reorderings.length === 0) return guesses;
    this.work.add(STEPS_PER_GUESS * guesses.length);
    const lowest: number[] = [];
    for (let i = 0; i < guesses.length; i++) if (this.isLowest(guesses[i])) lowest.push(guesses[i]);
    return lowest;
  }

  private isLowest(guess: number): boolean {
    const packed = this.codes.packed[guess];
    if (this.twins.length > 0 && this.lowestForm(guess, this.identity) < packed) return false;
    for (let i = 0; i < this.reorderings.length; i++) {
      if (this.lowestForm(guess, this.reorderings[i]) < packed) return false;
    }
    return true;
  }

  private findFamilies(shape: Shape): void {
    const { places, names } = this.identity;
    for (let symbol = 1; symbol < names.length; symbol++) {
      for (let kin = symbol - 1; kin >= 0; kin--) {
        if (this.nextKin[kin] !== kin || !shape.lookAlike(kin, symbol)) continue;
        if (!this.keepsCandidates({ places, names: swapped(names, kin, symbol) })) continue;
        this.lowestKin[symbol] = this.lowestKin[kin];
        this.nextKin[kin] = symbol;
        this.twins.push(kin, symbol);
        break;
      }
    }
  }

  private keepsCandidates(relabelling: Relabelling): boolean {
    const { codes, candidates } = this;
    for (let i = 0; i < candidates.length; i++) {
      const image = relabel(codes, candidates[i], relabelling);
      if (image !== codes.packed[candidates[i]] && !this.isCandidate(image)) return false;
    }
    return true;
  }

  private isCandidate(packed: number): boolean {
    const { codes, candidates } = this;
    let from = 0;
    for (let to = candidates.length - 1; from < to; ) {
      const middle = (from + to) >> 1;
      if (codes.packed[candidates[middle]] < packed) from = middle + 1;
      else to = middle;
    }
    return codes.packed[candidates[from]] === packed;
  }

  /** The relabelled guess, with the symbols of each family renamed to come in ascending order. */
  private lowestForm(guess: number, { places, names }: Relabelling): number {
    const { codes, given, free, lowestKin } = this;
    let packed = 0;
    for (let place = 0; place < places.length; place++) {
      const symbol = names[codes.symbolAt(guess, places[place])];
      if (given[symbol] < 0) {
        const family = lowestKin[symbol];
        given[symbol] = free[family];
        free[family] = this.nextKin[free[family]];
      }
      packed = (packed << codes.bits) | given[symbol];
    }
    for (let place = 0; place < places.length; place++) {
      const symbol = names[codes.symbolAt(guess, place)];
      given[symbol] = -1;
      free[lowestKin[symbol]] = lowestKin[symbol];
    }
    return packed;
  }
}
