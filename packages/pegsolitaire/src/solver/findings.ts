import { pegCount } from "./bits";
import { positionAfter, type Triple } from "./geometry";
import { isWin, keyOf, type Problem } from "./problem";

/** Findings are a few hundred bytes each. Past this many, the oldest are forgotten. */
const MAX_FINDINGS = 20_000;

/** A short proof that a position cannot be won. */
export type Obstacle = "class" | "pagoda";

/** What is known of one problem. Searches improve it as they go, so it is always the best answer so far. */
export class Finding {
  readonly problem: Problem;
  /** The longest game found. If it leaves one peg, it wins. */
  game: readonly Triple[] = [];
  /** No game leaves fewer pegs. With a finish, more than 1 means only that no game ends there. */
  atLeast = 1;
  obstacle: Obstacle | undefined;
  /** Whether `game` is proved to have the fewest chains. */
  isShortest = false;
  solutions: bigint | undefined;
  private readonly pegs: number;

  constructor(problem: Problem) {
    this.problem = problem;
    this.pegs = pegCount(problem.start);
    if (this.pegs === 1 && !isWin(problem, problem.start)) this.atLeast = 2;
  }

  get pegsLeft(): number {
    return this.pegs - this.game.length;
  }

  get isLost(): boolean {
    return this.atLeast > 1;
  }

  get isWon(): boolean {
    return this.pegsLeft === 1 && !this.isLost;
  }

  /** Whether no game can do better than `game`. */
  get isSettled(): boolean {
    return this.problem.finish === null ? this.pegsLeft === this.atLeast : this.isWon || this.isLost;
  }

  /** Keeps a game if it is the longest yet. A last jump to the wrong hole is left off. */
  offer(game: readonly Triple[]): void {
    const { problem } = this;
    const missesFinish = game.length === this.pegs - 1 && !isWin(problem, positionAfter(problem.start, game));
    const useful = missesFinish ? game.slice(0, -1) : game;
    if (useful.length > this.game.length) this.game = useful;
  }

  ruleOutBelow(pegs: number): void {
    this.atLeast = Math.max(this.atLeast, pegs);
  }
}

/** What a solver has found, by problem. */
export class Findings {
  private readonly known = new Map<string, Finding>();

  /** The finding for a problem, with all that those one jump before it imply. */
  about(problem: Problem): Finding {
    const key = keyOf(problem);
    const finding = this.known.get(key) ?? new Finding(problem);
    if (!finding.isSettled) this.inherit(finding);
    this.known.delete(key);
    this.known.set(key, finding);
    for (const oldest of this.known.keys()) {
      if (this.known.size <= MAX_FINDINGS) break;
      this.known.delete(oldest);
    }
    return finding;
  }

  /** A jump never helps, and the first jump of a game leaves the rest of it. */
  private inherit(finding: Finding): void {
    const { problem } = finding;
    const { geometry } = problem.shape;
    for (const triple of this.known.size === 0 ? [] : geometry.undoable(problem.start)) {
      const parent = this.known.get(keyOf({ ...problem, start: problem.start ^ triple.mask }));
      if (!parent) continue;
      finding.ruleOutBelow(parent.atLeast);
      finding.obstacle ??= parent.obstacle;
      if (parent.game[0] === triple) finding.offer(parent.game.slice(1));
    }
    if (finding.game.length > 0) return;
    // Any game will do as the answer of a search that is given no budget.
    const game: Triple[] = [];
    let pegs = problem.start;
    for (let [next] = geometry.playable(pegs); next; [next] = geometry.playable(pegs)) {
      game.push(next);
      pegs ^= next.mask;
    }
    if (game.length === 0) finding.ruleOutBelow(finding.pegsLeft);
    finding.offer(game);
  }
}
