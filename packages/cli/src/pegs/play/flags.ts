import { type Command, Option } from "commander";
import { wholeNumber } from "../../arguments/values";
import { addPlayFlags, type PlayFlags } from "../../play/flags";
import { addBoardFlags, type BoardFlags } from "../board-flags";

export interface PegsFlags extends BoardFlags, PlayFlags {
  readonly pegs?: number;
  readonly finish?: string;
}

export function addPegsFlags(command: Command): Command {
  addBoardFlags(command)
    .option("--pegs <n>", "play a winnable puzzle of n pegs", wholeNumber(1))
    .addOption(new Option("--finish <hole>", "the last peg must end on this hole").conflicts("pegs"));
  // The daily puzzle is one game for everyone, so nothing may change it.
  for (const option of command.options) option.conflicts("daily");
  return addPlayFlags(command);
}
