import type { Command } from "commander";
import { addSearchFlags, examples } from "../../arguments/commands";
import { wholeNumber } from "../../arguments/values";
import type { Host } from "../../host";
import { addBoardFlags } from "../board-flags";

function searchCommand(pegs: Command, name: string): Command {
  const command = addBoardFlags(pegs.command(name)).option(
    "--finish <hole>",
    "the last peg must end on this hole",
  );
  return addSearchFlags(command).option("--json", "print the result as JSON");
}

export function addSolverCommands(pegs: Command, host: Host): void {
  searchCommand(pegs, "solve")
    .description("find the fewest pegs that can be left, and how")
    .option("--shortest", "with the fewest chains (runs of jumps by one peg)")
    .option("--show", "draw the game board by board")
    .addHelpText(
      "after",
      examples(
        "pfb pegs solve --board english --finish d4 --shortest",
        "pfb pegs solve --position=-@@-@ --show",
      ),
    )
    .action(async (flags) => (await import("./solve")).solve(host, flags));

  searchCommand(pegs, "count")
    .description("count every way to win")
    .addHelpText(
      "after",
      examples("pfb pegs count --board english --finish d4", "pfb pegs count --board triangle-15 --empty a3"),
    )
    .action(async (flags) => (await import("./count")).count(host, flags));

  addBoardFlags(pegs.command("puzzle"))
    .description("make a position that can be won")
    .requiredOption("--pegs <count>", "how many pegs it has", wholeNumber(1))
    .option("--seed <seed>", "the same seed gives the same puzzle")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples("pfb pegs puzzle --pegs 12", "pfb pegs puzzle --board european --pegs 20 --seed 7"),
    )
    .action(async (flags) => (await import("./puzzle")).puzzle(host, flags));
}
