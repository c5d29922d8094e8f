import type { Readable, Writable } from "node:stream";

export interface Input extends Readable {
  readonly isTTY?: boolean;
  setRawMode?(raw: boolean): unknown;
}

export interface Output extends Writable {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

/** All that the command line knows of the world, apart from files. Tests pass their own. */
export interface Host {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Milliseconds since 1970. */
  now(): number;
  /** Used only to make up a seed when the user gives none. */
  random(): number;
  /** Calls `listener` on Ctrl-C, in place of ending the process, until the returned function is called. */
  onInterrupt(listener: () => void): () => void;
}

/** Today's date where the user is, as `YYYY-MM-DD`. */
export function today(host: Host): string {
  const now = host.now();
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A seed that is short enough to type again. */
export function freshSeed(host: Host): string {
  return String(Math.floor(host.random() * 1e9));
}
