import type { Command } from "commander";
import { UsageError } from "../errors";
import { didYouMean, wholeNumber } from "./values";

/** The end of a command's help: `command.addHelpText("after", examples("pfb bagels"))`. */
export function examples(...commands: string[]): string {
  return ["", commands.length === 1 ? "Example:" : "Examples:", ...commands.map((line) => `  ${line}`)].join(
    "\n",
  );
}

/** Adds the flags of `SearchFlags`. */
export function addSearchFlags(command: Command): Command {
  return command
    .option("--budget <nodes>", "stop after this many nodes, with the best so far", wholeNumber(0))
    .option("--max-memory <MB>", "memory for the search's tables (default: 1000)", wholeNumber(1));
}

/**
 * Readies a command that both acts and has subcommands. A word that is no subcommand gets a suggestion,
 * and flags typed before a subcommand count as if they came after it.
 */
export function withSubcommands(command: Command): Command {
  return command
    .allowExcessArguments()
    .hook("preAction", (_, acting) => {
      const [word] = acting.args;
      if (acting !== command || word === undefined) return;
      const names = command.commands.map((subcommand) => subcommand.name());
      throw new UsageError(`unknown command '${word}'. ${didYouMean(word, names)}`);
    })
    .hook("preSubcommand", (_, subcommand) => {
      subcommand.allowExcessArguments(subcommand.commands.length > 0);
      for (const option of command.options) {
        const key = option.attributeName();
        if (command.getOptionValueSource(key) !== "cli") continue;
        if (!subcommand.options.some((own) => own.attributeName() === key)) {
          throw new UsageError(`${option.long} does not apply to '${subcommand.name()}'.`);
        }
        subcommand.setOptionValueWithSource(key, command.getOptionValue(key), "cli");
      }
    });
}
