import { createInterface, type Interface } from "node:readline";
import { Interrupted } from "../errors";
import type { Host } from "../host";
import { isCapable, isInteractive, printable } from "./output";

/**
 * Asks questions a line at a time, of a person or a pipe. Keep one for a whole conversation: lines that
 * arrive early wait in it, and would be lost between two.
 */
export class Prompter {
  private readonly host: Host;
  private reader: { readonly readline: Interface; readonly lines: AsyncIterator<string> } | undefined;
  private ended = false;
  private interrupted = false;

  constructor(host: Host) {
    this.host = host;
  }

  /**
   * The next line, trimmed, or `null` at the end of input.
   * @throws {Interrupted} on Ctrl-C.
   */
  async ask(question: string): Promise<string | null> {
    if (this.ended) return null;
    const { readline, lines } = this.open();
    readline.setPrompt(question);
    if (readline.terminal) readline.prompt();
    else this.host.stdout.write(question);
    const { done, value } = await lines.next();
    this.ended = done === true;
    // Nothing echoes a pipe's input, so do it here and the transcript reads as it would on a terminal.
    if (done || !isInteractive(this.host)) this.host.stdout.write(`${done ? "" : printable(value)}\n`);
    if (this.interrupted) throw new Interrupted();
    return done ? null : value.trim();
  }

  /** Asks until the answer is yes or no. An empty answer is `usual`, and the end of input is no. */
  async confirm(question: string, usual: boolean): Promise<boolean> {
    for (;;) {
      const answer = await this.ask(`${question} ${usual ? "[Y/n]" : "[y/N]"} `);
      if (answer === "") return usual;
      if (answer === null || /^(no?|q|quit)$/i.test(answer)) return false;
      if (/^y(es)?$/i.test(answer)) return true;
    }
  }

  /** Lets go of stdin, so that the process can end or something else can read keys. Asking takes it again. */
  release(): void {
    this.reader?.readline.close();
    this.reader = undefined;
  }

  private open(): NonNullable<Prompter["reader"]> {
    if (this.reader) return this.reader;
    const { stdin, stdout } = this.host;
    const terminal = isInteractive(this.host) && isCapable(this.host, stdout);
    const readline = createInterface({
      input: stdin,
      output: terminal ? stdout : undefined,
      terminal,
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    readline.on("SIGINT", () => {
      this.interrupted = true;
      readline.close();
    });
    this.reader = { readline, lines: readline[Symbol.asyncIterator]() };
    return this.reader;
  }
}

/** Holds a conversation, and lets go of stdin however it ends. */
export async function converse<T>(host: Host, talk: (prompter: Prompter) => Promise<T>): Promise<T> {
  const prompter = new Prompter(host);
  try {
    return await talk(prompter);
  } finally {
    prompter.release();
  }
}
