import { createGame, formatClue, isPfbError, parseClue, type Rules, score, type Turn } from "@pfb/bagels";
import { type Contradiction, createSolver, type Solver } from "@pfb/bagels/solver";
import type { Host } from "../../host";
import { paint, print, printWrapped } from "../../terminal/output";
import { converse, type Prompter } from "../../terminal/prompter";
import { counted, table } from "../../terminal/text";
import { describeSecret } from "../rule-words";
import { commandIn } from "../typed-command";

const UNDO = /^\/?(undo|u|back)$/i;
const FIX = /^\/?fix (\d+)[ =:]+(.+)$/i;

/** A game in which the player holds the secret and gives the clues. */
class Cracking {
  private readonly host: Host;
  private readonly prompter: Prompter;
  private readonly rules: Rules;
  private readonly solver: Solver;
  private readonly turns: Turn[] = [];
  private isOver = false;

  constructor(host: Host, prompter: Prompter, rules: Rules) {
    this.host = host;
    this.prompter = prompter;
    this.rules = rules;
    this.solver = createSolver(rules);
  }

  async play(): Promise<void> {
    const { host, rules, turns } = this;
    this.introduce();
    while (!this.isOver) {
      const contradiction = this.solver.findContradiction(turns);
      const won = turns.findIndex(({ clue }) => clue.fermi === rules.length);
      const made = counted(won + 1 || turns.length, "guess", "guesses");
      if (contradiction && won >= 0) return this.showSlips(turns[won].guess);
      if (contradiction) await this.findSlip(contradiction);
      else if (won >= 0)
        return printWrapped(host, `Your secret is ${turns[won].guess}. I found it in ${made}.`);
      else if (turns.length === rules.maxGuesses)
        return printWrapped(host, `I have used my ${made}. You win!`);
      else await this.guess();
    }
  }

  private introduce(): void {
    printWrapped(
      this.host,
      `Think of a secret: ${describeSecret(this.rules)}.`,
      "Answer each guess with F (Fermi) for each symbol in the right place and P (Pico) for each in the wrong " +
        "place, or B (Bagels) for none: FP, 1A1B and 1,1 all mean the same. Type win when I have it, undo to " +
        "take back a clue, or quit.",
    );
  }

  private async guess(): Promise<void> {
    const { guess, candidates } = this.solver.bestGuess(this.turns);
    const left = `${counted(candidates.length, "secret")} left`;
    print(this.host, "", `Guess ${this.turns.length + 1}: ${paint(this.host, "bold", guess)} (${left})`);
    await this.ask("Clue: ", (line) => this.turns.push({ guess, clue: parseClue(line, this.rules) }));
  }

  private async findSlip({ turn, suspects }: Contradiction): Promise<void> {
    const { host, rules } = this;
    const rows = this.turns.map(({ guess, clue }, index) => [
      `  ${index + 1}`,
      guess,
      formatClue(clue, rules),
      suspects.includes(index + 1) ? "<- may be wrong" : "",
    ]);
    print(host, "");
    printWrapped(host, `No secret fits the clues: none is left after turn ${turn}.`);
    print(host, ...table(rows, "rlll"));
    printWrapped(
      host,
      `Type your secret to see where you slipped, fix ${suspects[0] ?? turn} and a clue to change that one, undo or quit.`,
    );
    await this.ask("Your secret: ", (line) => this.showSlips(createGame({ rules, secret: line }).secret));
  }

  private showSlips(secret: string): void {
    const { rules } = this;
    this.isOver = true;
    this.turns.forEach(({ guess, clue }, index) => {
      const [said, right] = [clue, score(secret, guess)].map((each) => formatClue(each, rules));
      if (said === right) return;
      printWrapped(
        this.host,
        `Turn ${index + 1}: ${guess} against ${secret} is ${right}, but you said ${said}.`,
      );
    });
  }

  /** Asks until the player gives a command that moves the game on, or a line that `accept` does not refuse. */
  private async ask(question: string, accept: (line: string) => void): Promise<void> {
    for (;;) {
      const line = (await this.prompter.ask(question)) ?? "/quit";
      try {
        accept(line);
        return;
      } catch (error) {
        if (!isPfbError(error)) throw error;
        if (this.obey(line, error.message)) return;
      }
    }
  }

  /** Carries out a command, and says whether that moved the game on. Any other line gets the complaint. */
  private obey(line: string, complaint: string): boolean {
    const { host, turns } = this;
    const command = commandIn(line);
    const [, turn, clue] = FIX.exec(line) ?? [];
    if (clue !== undefined) return this.fix(Number(turn), clue);
    if (UNDO.test(line) && turns.pop()) return true;
    this.isOver = command === "quit";
    if (this.isOver) print(host, "Your secret is safe.");
    else if (command === "help") this.introduce();
    else printWrapped(host, UNDO.test(line) ? "There is no clue to take back." : complaint);
    return this.isOver;
  }

  private fix(turn: number, text: string): boolean {
    const { host, turns } = this;
    if (turn < 1 || turn > turns.length) {
      print(host, "No such turn has been played.");
      return false;
    }
    try {
      turns[turn - 1] = { guess: turns[turn - 1].guess, clue: parseClue(text, this.rules) };
      return true;
    } catch (error) {
      if (!isPfbError(error)) throw error;
      printWrapped(host, error.message);
      return false;
    }
  }
}

/** The computer guesses the player's secret. */
export function crack(host: Host, rules: Rules): Promise<void> {
  return converse(host, (prompter) => new Cracking(host, prompter, rules).play());
}
