import { presets, type Rules, resolveRules } from "@pfb/bagels";
import type { Command } from "commander";
import { oneOf, wholeNumber } from "../arguments/values";

export interface RuleFlags extends Partial<Rules> {
  readonly preset?: keyof typeof presets;
}

export const PRESET_NAMES = Object.keys(presets) as (keyof typeof presets)[];

export function addRuleFlags(command: Command): Command {
  return command
    .optionsGroup("Rules:")
    .option("--preset <name>", `${PRESET_NAMES.join(", ")} (default: classic)`, oneOf(PRESET_NAMES))
    .option("--length <n>", "symbols in the secret, up to 10", wholeNumber(0))
    .option("--symbols <chars>", "the alphabet, up to 36 characters, such as ABCDEF")
    .option("--repeats", "the secret may repeat a symbol")
    .option("--no-repeats", "it may not")
    .option("--leading-zero", "the secret may start with the first symbol")
    .option("--no-leading-zero", "it may not")
    .option(
      "--guesses <kind>",
      "legal guesses: any, distinct or secrets",
      oneOf(["any", "distinct", "secrets"]),
    )
    .option("--max-guesses <n>", "the most guesses allowed", wholeNumber(0))
    .optionsGroup("Options:");
}

/** The preset, with whatever the other flags change. */
export function rulesFrom(flags: RuleFlags): Rules {
  const preset = presets[flags.preset ?? "classic"];
  const changes = Object.entries(flags).filter(([rule, value]) => rule in preset && value !== undefined);
  return changes.length === 0 ? preset : resolveRules({ ...preset, ...Object.fromEntries(changes) });
}
