import type { Command } from "commander";
import { examples, withSubcommands } from "../arguments/commands";
import type { Host } from "../host";
import { addBagelsFlags, type BagelsFlags } from "./play/flags";
import { addSolverCommands } from "./solver/commands";

export function addBagelsCommand(program: Command, host: Host): void {
  const bagels = withSubcommands(program.command("bagels"))
    .description("play Pico Fermi Bagel, Bulls and Cows or Mastermind")
    .addHelpText("after", examples("pfb bagels", "pfb bagels --preset mastermind --players Ann,Bo"));
  addBagelsFlags(bagels).action(async (flags: BagelsFlags) => {
    if (flags.json) await (await import("./play/bot")).serveBagels(host, flags);
    else await (await import("./play/play")).playBagels(host, flags);
  });
  addSolverCommands(bagels, host);
}
