import { type Command, Option } from "commander";
import { examples } from "../arguments/commands";
import { oneOf, wholeNumber } from "../arguments/values";
import type { Host } from "../host";
import { addHistoryFlags } from "./draws/history-flags";
import { addUpdateCommand } from "./draws/update-command";
import { amount, multiplierFactor } from "./flag-values";

const JSON_FLAG = ["--json", "print the result as JSON"] as const;
const ADD_ON_FLAG = ["--multiplier", "with the add-on: Power Play or Megaplier"] as const;

/** Adds the flags of `EraFlags`. */
function addEraFlags(command: Command): Command {
  return command
    .option(
      "--game <name>",
      "powerball (the default), megamillions, euromillions, or a shape such as 6/49+1/49",
    )
    .option("--date <date>", "use the rules of this date (default: the latest)");
}

function addHistoryCommands(lottery: Command, host: Host): void {
  addHistoryFlags(lottery.command("stats"))
    .description("the most common, least common and most overdue numbers, and each one's count")
    .option("--limit <rows>", "rows in each ranking (default: 10)", wholeNumber(1))
    .option("--pool <balls>", "rank the main or the bonus balls (default: main)", oneOf(["main", "bonus"]))
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      examples("pfb lottery stats draws.csv --since 2015-10-07", "pfb lottery stats --demo"),
    )
    .action(async (file, flags) => (await import("./stats")).stats(host, file, flags));

  addHistoryFlags(lottery.command("fairness"))
    .description("test whether the draws look random")
    .option(...JSON_FLAG)
    .addHelpText("after", examples("pfb lottery fairness draws.csv"))
    .action(async (file, flags) => (await import("./fairness")).testFairness(host, file, flags));

  addHistoryFlags(lottery.command("report"))
    .description("write the statistics as one HTML page")
    .option("-o, --output <file>", "where to write it (default: stdout)")
    .addHelpText("after", examples("pfb lottery report draws.csv --output report.html"))
    .action(async (file, flags) => (await import("./report")).report(host, file, flags));

  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  addHistoryFlags(lottery.command("check"))
    .description("what your tickets won")
    .option("--ticket <numbers>", 'such as "1 2 3 4 5 + 6"; give it again for more', collect)
    .option("--tickets <file>", "a file of tickets, one a line, with names if you like", collect)
    .addOption(new Option("--date <date>", "check only this date's draw").conflicts(["since", "until"]))
    .option(
      "--multiplier [n]",
      "the tickets have Power Play or Megaplier, or carry their own multiplier n",
      multiplierFactor,
    )
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      examples(
        'pfb lottery check draws.csv --ticket "1 2 3 4 5 + 6" --date 2024-03-20',
        "pfb lottery check draws.csv --tickets pool.txt --since 2024-01-01",
      ),
    )
    .action(async (file, flags) => (await import("./check")).check(host, file, flags));
}

function addEraCommands(lottery: Command, host: Host): void {
  addEraFlags(lottery.command("odds"))
    .description("the exact odds, and what a ticket is worth")
    .option("--jackpot <amount>", "value a ticket at this jackpot, such as 500m or 1.2b", amount)
    .option("--tickets-sold <count>", "allow for sharing the jackpot, such as 150m", amount)
    .option(...ADD_ON_FLAG)
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      examples("pfb lottery odds --game euromillions", "pfb lottery odds --jackpot 500m --tickets-sold 80m"),
    )
    .action(async (flags) => (await import("./odds")).showOdds(host, flags));

  addEraFlags(lottery.command("pick"))
    .description("make quick picks")
    .option("--count <tickets>", "how many (default: 1)", wholeNumber(1, 100_000))
    .option("--seed <seed>", "the same seed gives the same tickets")
    .option(...JSON_FLAG)
    .addHelpText("after", examples("pfb lottery pick --game megamillions --count 5"))
    .action(async (flags) => (await import("./pick")).pick(host, flags));

  addEraFlags(lottery.command("simulate"))
    .description("play for a lifetime, many times over")
    .option("--years <n>", "years of play (default: 50)", wholeNumber(1, 1_000_000))
    .option("--lives <n>", "how many lives to compare (default: 1000)", wholeNumber(1, 1_000_000))
    .option("--tickets-per-draw <n>", "quick picks in each draw (default: 1)", wholeNumber(1, 1_000_000))
    .option("--draws-per-week <n>", "draws entered each week (default: all)", wholeNumber(1, 1000))
    .option(...ADD_ON_FLAG)
    .option("--seed <seed>", "the same seed gives the same lives")
    .option(...JSON_FLAG)
    .addHelpText("after", examples("pfb lottery simulate --years 30 --tickets-per-draw 2 --seed 7"))
    .action(async (flags) => (await import("./simulate")).simulate(host, flags));
}

export function addLotteryCommand(program: Command, host: Host): void {
  const lottery = program
    .command("lottery")
    .description("lottery statistics, fairness tests, odds and tickets")
    .addHelpText("after", examples("pfb lottery stats --demo", "pfb lottery odds --jackpot 500m"));
  addHistoryCommands(lottery, host);
  addEraCommands(lottery, host);
  addUpdateCommand(lottery, host);
}
