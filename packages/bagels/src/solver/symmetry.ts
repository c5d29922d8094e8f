import type { CodeSet } from "./code-set";
import type { Candidates, Codes } from "./codes";
import { upTo } from "./numbers";
import { type Relabelling, relabel, type Shape } from "./shape";
import type { Work } from "./work";

/** Past this many relabelled candidates, only swaps of two places are tried, not every order of them. */
const MOST_RELABELLED = 130_000;
const MOST_ORDERS = 120;
const STEPS_PER_CANDIDATE = 8;
const STEPS_PER_CHECK = 3;
const STEPS_PER_GUESS = 6;

interface Tools {
  readonly codes: Codes;
  readonly codeSet: CodeSet;
  readonly shape: Shape;
  readonly work: Work;
}

function swapped(items: readonly number[], a: number, b: number): number[] {
  const copy = [...items];
  copy[a] = items[b];
  copy[b] = items[a];
  return copy;
}

/** The other orders that swapping places with equal hashes gives: all if there are at most `most`, else single swaps. */
function otherOrders(order: readonly number[], hashes: Int32Array, most: number): (readonly number[])[] {
  const singleSwaps: number[][] = [];
  let orders = [order];
  for (let rank = 1; rank < order.length; rank++) {
    const before = orders;
    for (let earlier = rank - 1; earlier >= 0 && hashes[order[earlier]] === hashes[order[rank]]; earlier--) {
      singleSwaps.push(swapped(order, earlier, rank));
      if (orders.length <= most) orders = orders.concat(before.map((each) => swapped(each, earlier, rank)));
    }
  }
  return orders.length <= most ? orders.slice(1) : singleSwaps;
}

/** The relabelling that does `forth`, and then undoes `back`. */
function thereAndBack(forth: Relabelling, back: Relabelling): Relabelling {
  const places = [...forth.places];
  const names = [...forth.names];
  for (let place = 0; place < places.length; place++) places[back.places[place]] = forth.places[place];
  for (let symbol = 0; symbol < names.length; symbol++)
    names[symbol] = back.names.indexOf(forth.names[symbol]);
  return { places, names };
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
  private readonly codeSet: CodeSet;
  private readonly candidates: Candidates;
  private readonly identity: Relabelling;
  /** Symbols that can be swapped freely form a family: these give its lowest, and the next one up. */
  private readonly lowestKin: number[];
  private readonly nextKin: number[];
  private readonly reorderings: Relabelling[] = [];

  constructor({ codes, codeSet, shape, work }: Tools, candidates: Candidates) {
    work.add(STEPS_PER_CANDIDATE * (candidates.length + 64));
    this.work = work;
    this.codes = codes;
    this.codeSet = codeSet;
    this.candidates = candidates;
    this.identity = { places: upTo(codes.length), names: upTo(codes.alphabet.length) };
    this.lowestKin = [...this.identity.names];
    this.nextKin = [...this.identity.names];
    const order = shape.describe(candidates);
    this.findFamilies(shape);
    const most = Math.min(MOST_ORDERS, MOST_RELABELLED / candidates.length);
    const others = otherOrders(order, shape.placeHashes, most);
    if (others.length === 0) return;
    const standard = shape.nameSymbols(order);
    for (const other of others) {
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
    if (this.twins.length > 0 && this.lowers(guess, this.identity)) return false;
    for (let i = 0; i < this.reorderings.length; i++)
      if (this.lowers(guess, this.reorderings[i])) return false;
    return true;
  }

  private findFamilies(shape: Shape): void {
    const { places, names } = this.identity;
    for (let symbol = 1; symbol < names.length; symbol++) {
      for (let kin = symbol - 1; kin >= 0; kin--) {
        if (this.nextKin[kin] !== kin || !shape.lookAlike(kin, symbol)) continue;
        if (shape.isUsed(symbol) && !this.keepsCandidates({ places, names: swapped(names, kin, symbol) }))
          continue;
        this.lowestKin[symbol] = this.lowestKin[kin];
        this.nextKin[kin] = symbol;
        this.twins.push(kin, symbol);
        break;
      }
    }
  }

  private keepsCandidates(relabelling: Relabelling): boolean {
    const { codes, candidates, codeSet } = this;
    codeSet.become(candidates);
    for (let i = 0; i < candidates.length; i++) {
      if (!codeSet.has(relabel(codes, candidates[i], relabelling))) return false;
    }
    this.work.add(STEPS_PER_CHECK * candidates.length);
    return true;
  }

  /** Whether the guess comes out lower once it is relabelled, and each family's symbols are put in ascending order. */
  private lowers(guess: number, { places, names }: Relabelling): boolean {
    const { codes, lowestKin, nextKin } = this;
    for (let place = 0; place < places.length; place++) {
      // So far the two codes agree, so the guess itself shows which names have been given out.
      const symbol = codes.symbolAt(guess, places[place]);
      let first = 0;
      while (codes.symbolAt(guess, places[first]) !== symbol) first++;
      let name = first < place ? codes.symbolAt(guess, first) : lowestKin[names[symbol]];
      for (let earlier = 0; first === place && earlier < place; earlier++) {
        if (codes.symbolAt(guess, earlier) === name) name = nextKin[name];
      }
      const own = codes.symbolAt(guess, place);
      if (name !== own) return name < own;
    }
    return false;
  }
}
