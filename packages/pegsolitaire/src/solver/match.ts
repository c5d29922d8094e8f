import { type Level, RECORD, sizeOf } from "./bits";
import type { Way } from "./expander";
import { ABSENT, type PositionTable } from "./position-table";
import { type Memory, nodesForPass, type Work } from "./work";
import { joined, type Workbench } from "./workbench";

/** Which positions of `targets` are one jump from a position of `sources`? */
export interface Question {
  readonly sources: Level;
  readonly way: Way;
  /** For each source, if only its followers need be played. */
  readonly lastRanks?: Uint8Array;
  readonly targets: Level;
  readonly wantsLinks: boolean;
}

export interface Matches {
  /** The targets that were reached. */
  readonly positions: Level;
  /** A pair for each jump that reaches one: the index of its source, and then that in `positions`. */
  readonly links: readonly Int32Array[];
}

/** Collects the targets of one bin after another, numbering each when it is first reached. */
class Collector {
  count = 0;
  private positions = new Int32Array(0);
  private positionsEnd = 0;
  private links = new Int32Array(0);
  private linksEnd = 0;

  /** Starts on the bin whose targets are in `table`. */
  begin(table: PositionTable, children: number): void {
    table.values.fill(ABSENT, 0, table.size);
    if (this.positions.length < 2 * table.size) this.positions = new Int32Array(3 * table.size);
    if (this.links.length < 2 * children) this.links = new Int32Array(3 * children);
    this.positionsEnd = 0;
    this.linksEnd = 0;
  }

  addBlock(table: PositionTable, block: Int32Array): void {
    table.findAll(block, block.length / RECORD);
    const { found, values } = table;
    const { positions, links } = this;
    let { count, positionsEnd, linksEnd } = this;
    for (let index = 0, at = 0; at < block.length; index++, at += RECORD) {
      const entry = found[index];
      if (entry === ABSENT) continue;
      if (values[entry] === ABSENT) {
        values[entry] = count++;
        positions[positionsEnd++] = block[at];
        positions[positionsEnd++] = block[at + 1];
      }
      links[linksEnd++] = block[at + 2];
      links[linksEnd++] = values[entry];
    }
    this.count = count;
    this.positionsEnd = positionsEnd;
    this.linksEnd = linksEnd;
  }

  copyOfPositions(memory: Memory): Work<Level> {
    return memory.copyOf(this.positions, this.positionsEnd);
  }

  copyOfLinks(memory: Memory): Work<Int32Array> {
    return memory.copyOf(this.links, this.linksEnd);
  }
}

/** Deals the sources' children and the targets into the same bins, and compares them bin by bin. */
export function* match(bench: Workbench, question: Question, memory: Memory): Work<Matches> {
  const { children, others, table, expander } = bench;
  const { sources, targets } = question;
  const bins = Math.max(sizeOf(targets), sizeOf(sources)) / bench.positionsPerBin;
  yield* children.open(bins);
  yield* bench.dealChildren(sources, question.way, question.lastRanks);
  yield* others.open(bins);
  for (let first = 0; first < sizeOf(targets); ) {
    first = expander.load(targets, first);
    yield* others.addAll(expander.children, expander.size);
    yield nodesForPass(expander.size);
  }
  const collector = new Collector();
  const positions: Level[] = [];
  const links: Int32Array[] = [];
  for (let bin = 0; bin < children.count; bin++) {
    yield* table.clear(others.sizeOf(bin));
    for (const block of others.blocksOf(bin)) table.addAll(block, block.length / RECORD);
    collector.begin(table, children.sizeOf(bin));
    for (const block of children.blocksOf(bin)) {
      collector.addBlock(table, block);
      yield nodesForPass(block.length / RECORD);
    }
    positions.push(yield* collector.copyOfPositions(memory));
    if (question.wantsLinks) links.push(yield* collector.copyOfLinks(memory));
    yield nodesForPass(table.size);
  }
  return { positions: yield* joined(positions, Int32Array, memory), links };
}
