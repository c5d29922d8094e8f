import type { Command } from "commander";
import { examples } from "../arguments/commands";
import { wholeNumber } from "../arguments/values";
import type { Host } from "../host";
import { addBoardFlags } from "./board-flags";

export function addSolverCommands(pegs: Command, host: Host): void {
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
