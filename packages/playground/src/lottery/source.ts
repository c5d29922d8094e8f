import type { DateOrder } from "@pfb/lottery-stats/files";

/** Simulated draws. */
export interface Demo {
  readonly seed: string;
  /** A lottery's name or shape. */
  readonly game: string;
}

/** A file of draws, and how to read it. */
export interface DrawFile {
  readonly file: File;
  /** A lottery's name or shape, or empty to leave it to the reader. */
  readonly game: string;
  readonly dateOrder?: DateOrder;
  readonly skipInvalid?: boolean;
}

/** Where the draws come from. */
export type Source = Demo | DrawFile;
