import type { Method } from "@pfb/bagels/solver";
import type { Command } from "commander";
import { addSearchFlags, examples } from "../../arguments/commands";
import { oneOf } from "../../arguments/values";
import type { Host } from "../../host";
import type { SearchFlags } from "../../terminal/search";
import { addRuleFlags, type RuleFlags, rulesFrom } from "../rule-flags";

export interface SolverFlags extends RuleFlags, SearchFlags {
  readonly json?: boolean;
}

const METHODS: readonly Method[] = ["optimal", "minimax", "entropy", "most-parts"];

function addSolverFlags(command: Command): Command {
  return addSearchFlags(addRuleFlags(command)).option("--json", "print the result as JSON");
}

/** Adds `hint`, `strategy`, `review` and `crack`. */
export function addSolverCommands(bagels: Command, host: Host): void {
  addSolverFlags(bagels.command("hint"))
    .description("list the secrets that are left, and the best guess")
    .argument("[turns...]", "each GUESS=CLUE, with a clue such as FP, 1A1B, 1,1 or B")
    .addHelpText(
      "after",
      examples("pfb bagels hint 123=FP 456=B", "pfb bagels hint --preset mastermind 1122=1,0"),
    )
    .action(async (turns: string[], flags: SolverFlags) =>
      (await import("./solve")).hint(host, turns, flags),
    );

  addSolverFlags(bagels.command("strategy"))
    .description("find a whole strategy, and prove that none is better")
    .option("--method <name>", `${METHODS.join(", ")} (default: optimal)`, oneOf(METHODS))
    .addHelpText(
      "after",
      examples("pfb bagels strategy", "pfb bagels strategy --preset mastermind --method minimax"),
    )
    .action(async (flags: SolverFlags & { method?: Method }) =>
      (await import("./solve")).strategy(host, flags.method, flags),
    );

  addSolverFlags(bagels.command("review"))
    .description("separate skill from luck in a game")
    .argument("<guesses...>", "the guesses, in order")
    .requiredOption("--secret <code>", "the game's secret")
    .addHelpText("after", examples("pfb bagels review --secret 482 637 381 482"))
    .action(async (guesses: string[], flags: SolverFlags & { secret: string }) =>
      (await import("./solve")).review(host, flags.secret, guesses, flags),
    );

  addRuleFlags(bagels.command("crack"))
    .description("think of a secret, and the computer guesses it")
    .addHelpText("after", examples("pfb bagels crack", "pfb bagels crack --preset bulls-and-cows"))
    .action(async (flags: RuleFlags) => (await import("./crack")).crack(host, rulesFrom(flags)));
}
