import type { Command } from "commander";
import { examples, withSubcommands } from "../arguments/commands";
import type { Host } from "../host";
import { addBoardFlags } from "./board-flags";
import { addSolverCommands } from "./solver-commands";

export function addPegsCommand(program: Command, host: Host): void {
  const pegs = withSubcommands(program.command("pegs"))
    .description("play peg solitaire")
    .addHelpText("after", examples("pfb pegs", "pfb pegs --board english --pegs 12"));
  addBoardFlags(pegs);
  addSolverCommands(pegs, host);
}
