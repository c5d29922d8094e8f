import {
  countPegs,
  formatJump,
  type Game,
  isPfbError,
  type Jump,
  type Move,
  playMove,
  redo,
  undo,
} from "@pfb/pegsolitaire";
import type { Solver } from "@pfb/pegsolitaire/solver";
import type { Turn } from "../../play/turn";
import { counted } from "../../terminal/text";

export type Action = "undo" | "redo" | "hint" | "rescue" | "review";

/** What to tell the player after they act. */
export interface Reply {
  readonly message: string;
  /** A jump to point out. */
  readonly suggested?: Jump;
}

/** A refusal is an ordinary reply: the game goes on. */
async function replying(act: () => Reply | Promise<Reply>): Promise<Reply> {
  try {
    return await act();
  } catch (error) {
    if (isPfbError(error)) return { message: error.message };
    throw error;
  }
}

/** All that a player can do in a turn, whether by keys or at prompts. */
export class Actions {
  private readonly turn: Turn<Game>;
  private solver: Solver | undefined;

  constructor(turn: Turn<Game>) {
    this.turn = turn;
  }

  jump(move: Move): Promise<Reply> {
    return replying(() => {
      this.turn.update(playMove(this.turn.game, move));
      return { message: `Played ${this.lastJump()}.` };
    });
  }

  perform(action: Action): Promise<Reply> {
    return replying(() => this[action]());
  }

  private lastJump(): string {
    return this.turn.game.jumps.slice(-1).map(formatJump).join("");
  }

  private async loadSolver(): Promise<Solver> {
    this.solver ??= (await import("@pfb/pegsolitaire/solver")).createSolver(this.turn.game.start);
    return this.solver;
  }

  private undo(): Reply {
    const jump = this.lastJump();
    this.turn.update(undo(this.turn.game), "undo");
    return { message: `Took back ${jump}.` };
  }

  private redo(): Reply {
    this.turn.update(redo(this.turn.game));
    return { message: `Played ${this.lastJump()} again.` };
  }

  private async hint(): Promise<Reply> {
    const { game } = this.turn;
    if (game.status !== "playing") return { message: "There is no jump left." };
    const { jump, winnable, pegsLeft, proven } = (await this.loadSolver()).hint(game.board, {
      finish: game.finish,
    });
    this.turn.update(game, "hint");
    const best =
      pegsLeft === null
        ? ""
        : ` The best ${proven ? "possible" : "found"} is ${counted(pegsLeft, "peg")} left.`;
    const outlook = {
      yes: "The board can still be won.",
      no: `The board cannot be won from here.${best}`,
      unknown: `It is not yet known whether the board can be won.${best}`,
    }[winnable];
    return jump ? { message: `Try ${formatJump(jump)}. ${outlook}`, suggested: jump } : { message: outlook };
  }

  private async rescue(): Promise<Reply> {
    const before = this.turn.game;
    const { game, proven } = (await this.loadSolver()).rescue(before);
    if (!game) {
      return {
        message: proven
          ? "This board could not be won from its start."
          : "No position that can be won was found yet.",
      };
    }
    const undone = before.jumps.length - game.jumps.length;
    if (undone === 0) {
      this.turn.update(game, "hint");
      return { message: "No rescue is needed: the board can still be won." };
    }
    this.turn.update(game, "hint", "undo");
    return {
      message: `Took back ${counted(undone, "jump")}. With these ${countPegs(game.board)} pegs the board can be won.`,
    };
  }

  private async review(): Promise<Reply> {
    const { game } = this.turn;
    if (game.status !== "stuck") return { message: "A review is for a game that is stuck. Try a hint." };
    const { mistake, winnable, proven } = (await this.loadSolver()).review(game);
    if (!mistake) {
      return {
        message:
          winnable === "no"
            ? "No jump lost it: this board cannot be won."
            : "The search could not tell which jump lost the game.",
      };
    }
    const lost = `Jump ${mistake.index + 1}, ${formatJump(mistake.played)}, ${proven ? "lost" : "may have lost"} the game.`;
    return { message: `${lost} ${formatJump(mistake.better)} would have kept the win.` };
  }
}
