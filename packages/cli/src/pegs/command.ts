import type { Command } from "commander";
import { examples, withSubcommands } from "../arguments/commands";
import type { Host } from "../host";
import { addBoardFlags } from "./board-flags";

export function addPegsCommand(program: Command, _host: Host): void {
  const pegs = withSubcommands(program.command("pegs"))
    .description("play peg solitaire")
    .addHelpText("after", examples("pfb pegs", "pfb pegs --board english --pegs 12"));
  addBoardFlags(pegs);
}
