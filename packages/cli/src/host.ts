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
  /** Calls `cleanUp` if the process ends, by a signal or otherwise, before the returned function is called. */
  onExit(cleanUp: () => void): () => void;
  /** Does what Ctrl-Z does, and returns when the shell resumes the process. */
  suspend(): void;
}

/** The date where the user is, as `YYYY-MM-DD`, at a time in milliseconds since 1970. */
export function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function today(host: Host): string {
  return localDate(host.now());
}

/** A seed that is short enough to type again. */
export function freshSeed(host: Host): string {
  return String(Math.floor(host.random() * 1e9));
}
