import { Interrupted } from "../errors";
import type { Host } from "../host";
import { choose } from "../terminal/choose";
import { paint, print, printable } from "../terminal/output";
import { converse, type Prompter } from "../terminal/prompter";
import { commandLine } from "../terminal/text";
import { MAIN_MENU, type Step } from "./entries";

/** Follows the menu down to the arguments of a command. `null` if the player backs out. */
async function follow(host: Host, prompter: Prompter, step: Step): Promise<string[] | null> {
  if (typeof step === "string") return [step];
  if ("question" in step) {
    const answer = await prompter.ask(`${step.question}: `);
    // Dragging a file into a terminal pastes its path in quotes.
    return answer ? [answer.replace(/^(['"])(.*)\1$/, "$2")] : null;
  }
  if ("title" in step) {
    print(host, "");
    const chosen = await choose(host, prompter, step.title, step.choices);
    return chosen === null ? null : follow(host, prompter, chosen);
  }
  const args: string[] = [];
  for (const part of step) {
    const more = await follow(host, prompter, part);
    if (!more) return null;
    args.push(...more);
  }
  return args;
}

/** `pfb` on a terminal. Each choice shows the command that it runs, so the menu teaches its own shortcuts. */
export async function runMenu(host: Host, runCommand: (args: string[]) => Promise<number>): Promise<void> {
  for (;;) {
    const args = await converse(host, async (prompter) => {
      const chosen = await choose(host, prompter, paint(host, "bold", MAIN_MENU.title), MAIN_MENU.choices);
      return chosen === null ? null : ((await follow(host, prompter, chosen)) ?? []);
    });
    if (!args) return;
    if (args.length > 0) {
      print(host, "", paint(host, "dim", `$ ${printable(commandLine(args))}`));
      if ((await runCommand(args)) === 130) throw new Interrupted();
      const answer = await converse(host, (prompter) =>
        prompter.ask("\nPress Enter for the menu, or q to quit: "),
      );
      if (answer === null || /^q/i.test(answer)) return;
    }
    print(host, "");
  }
}
