import type { Command } from "commander";
import { examples } from "../arguments/commands";
import type { Host } from "../host";

export function addLotteryCommand(program: Command, _host: Host): void {
  const lottery = program.command("lottery");
  lottery
    .description("lottery statistics, fairness tests, odds and tickets")
    .addHelpText("after", examples("pfb lottery stats --demo", "pfb lottery odds --jackpot 500m"));
}
