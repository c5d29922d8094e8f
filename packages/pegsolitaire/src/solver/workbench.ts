import { Bins } from "./bins";
import { type Level, sizeOf } from "./bits";
import { Expander, type Way } from "./expander";
import type { JumpTables } from "./jump-tables";
import { PositionTable } from "./position-table";
import type { Memory, Work } from "./work";

/** The scratch space of a search that goes level by level. Each step of the search uses all of it afresh. */
export class Workbench {
  readonly expander: Expander;
  readonly children: Bins;
  /** For the positions that `children` are matched against. */
  readonly others: Bins;
  /** For one bin at a time. It has one field. */
  readonly table: PositionTable;
  readonly positionsPerBin: number;

  constructor(tables: JumpTables, positionsPerBin: number, memory: Memory) {
    this.expander = new Expander(tables);
    this.children = new Bins(memory);
    this.others = new Bins(memory);
    this.table = new PositionTable(memory, 1);
    this.positionsPerBin = positionsPerBin;
  }

  /**
   * Deals a level's children into `children`, which must be open.
   * @param annotate may change the notes of each batch first.
   */
  *dealChildren(level: Level, way: Way, lastRanks?: Uint8Array, annotate?: (batch: Expander) => void): Work {
    const { expander } = this;
    for (let first = 0; first < sizeOf(level); ) {
      const next = expander.expand(level, first, way, lastRanks);
      annotate?.(expander);
      yield* this.children.addAll(expander.children, expander.size);
      yield next - first;
      first = next;
    }
  }
}

/** Arrays end to end. Their bytes are already counted, and they are not to be used again. */
export function* joined<Piece extends Int32Array | Uint8Array>(
  pieces: readonly Piece[],
  Kind: new (length: number) => Piece,
  memory: Memory,
): Work<Piece> {
  if (pieces.length === 1) return pieces[0];
  yield* memory.take(pieces.reduce((bytes, piece) => bytes + piece.byteLength, 0));
  const whole = new Kind(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
    memory.giveBack(piece);
    yield piece.length >> 8;
  }
  return whole;
}
