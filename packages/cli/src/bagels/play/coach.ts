import { type Game, isPfbError, type Rules } from "@pfb/bagels";
import type { Solver } from "@pfb/bagels/solver";
import type { Host } from "../../host";
import { print } from "../../terminal/output";
import { counted } from "../../terminal/text";

/** The solver as a player meets it. It is loaded at the first question, and kept for what it has proved. */
export class Coach {
  private readonly host: Host;
  private readonly rules: Rules;
  private solver: Solver | undefined;

  constructor(host: Host, rules: Rules) {
    this.host = host;
    this.rules = rules;
  }

  /** Prints the best guess. False if the rules are too big for the solver, as with each of these. */
  hint({ turns }: Game): Promise<boolean> {
    return this.say(async (solver) =>
      (await import("../solver/text")).hintLines(this.host, solver.bestGuess(turns)),
    );
  }

  secretsLeft({ turns }: Game): Promise<boolean> {
    return this.say((solver) => [`  ${counted(solver.candidates(turns).length, "secret")} left`]);
  }

  review(game: Game): Promise<boolean> {
    return this.say(async (solver) =>
      (await import("../solver/text")).reviewLines(this.host, solver.review(game), this.rules),
    );
  }

  private async say(answer: (solver: Solver) => string[] | Promise<string[]>): Promise<boolean> {
    try {
      this.solver ??= (await import("@pfb/bagels/solver")).createSolver(this.rules);
      print(this.host, ...(await answer(this.solver)));
      return true;
    } catch (error) {
      if (!isPfbError(error)) throw error;
      print(this.host, error.message);
      return false;
    }
  }
}
