export type TypedCommand = "hint" | "left" | "save" | "quit" | "help";

const COMMANDS = new Map<string, TypedCommand>([
  ["hint", "hint"],
  ["h", "hint"],
  ["left", "left"],
  ["save", "save"],
  ["quit", "quit"],
  ["q", "quit"],
  ["exit", "quit"],
  ["help", "help"],
  ["?", "help"],
]);

/** The command that a line names. Where letters make `quit` a legal guess, `/quit` is still the command. */
export function commandIn(line: string): TypedCommand | undefined {
  return COMMANDS.get(line.trim().toLowerCase().replace(/^\//, ""));
}
