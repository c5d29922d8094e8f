import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { PFB, scratchFolder } from "./run";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

/** A shell in a real pseudo-terminal of 80 by 24, in which `pfb` is the built program. */
export async function openTerminal() {
  const home = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    PFB_HOME: home,
    PS1: "ready> ",
    NODE: process.execPath,
    PFB,
  };
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, "tmux"), ...args], {
      env,
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-i");
  // A game saves as it ends, so wait for the shell to go before its folder is removed.
  const hangUp = () => spawnSync("tmux", ["-S", join(home, "tmux"), "send-keys", "C-d"]).status;
  onTestFinished(() => vi.waitUntil(() => hangUp() !== 0, { timeout: 60_000 }).then(() => {}));

  const screen = () => tmux("capture-pane", "-p");
  const terminal = {
    screen,
    /** Waits until the screen matches. */
    shows: (pattern: string | RegExp) => expect.poll(screen, { timeout: 60_000 }).toMatch(pattern),
    press: (...keys: string[]) => tmux("send-keys", ...keys),
    type: (line: string) => tmux("send-keys", "-l", "--", `${line}\r`),
    resize: (columns: number, rows: number) =>
      tmux("resize-window", "-x", String(columns), "-y", String(rows)),
    /** Whether the main screen is up, with its cursor and line wrap. */
    isRestored: () => tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}") === "011\n",
    home,
  };
  terminal.type('pfb() { "$NODE" "$PFB" "$@"; }; modes=$(stty -g); echo "set $?"');
  await terminal.shows("set 0");
  return terminal;
}
