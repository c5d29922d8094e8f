/** Where a refused ticket was, if that is known: its index in a list, or its line in a file. */
type Place = { ticket?: number; line?: number };

/** The refusal codes of tickets and play, with the details of each. */
export interface TicketRefusals {
  /** Not a ticket, or one whose `text` can be read in two ways. */
  "malformed-ticket": Place & {
    reason: "not-a-ticket" | "unclear-bonus" | "unclear-add-on" | "unclear-dates";
    text: string | number;
  };
  /** A ticket's dates end before they start, or the lottery has no draw on them. */
  "invalid-range": Place & { reason: "backward" | "no-draw"; from: string; to: string; lottery?: string };
  /** A ticket has Double Play, which the lottery did not sell on its date. */
  "invalid-double-play": Place & { lottery?: string; date?: string };
  /** A list or a file holds no ticket. */
  "no-tickets": Record<never, never>;
  /** A warning: a line of a file of tickets holds none, and was left out. */
  "no-ticket": { line: number; text: string | number };
  /** A warning: a column of a file of tickets may say which draws they are for, but its heading is not known. */
  "unread-column": { line: number; heading: string };
  /** A warning: a row of a file of tickets has neither a name nor a date, as under merged cells, and plays in every draw. */
  "undated-ticket": { line: number };
  /** A warning: a ticket has two dates that are only listed, or a date and an expiry, and plays in every draw from one to the other. */
  "assumed-range": { line: number };
  /** There is no result to check. `first` and `last` are the dates of the results that there are. */
  "no-draws": {
    reason?: "empty" | "outside" | "missing" | "not-a-draw-day" | "backward-range" | "no-ticket";
    date?: string;
    since?: string;
    until?: string;
    first?: string;
    last?: string;
    lottery?: string;
  };
  /** A check or a simulation would have over `most` plays, wins or lines. */
  "too-many-plays": { reason: "plays" | "wins" | "lines"; most: number };
  /** Shares are not a list of different names, each with a weight above 0. */
  "invalid-shares": {
    reason: "empty" | "name" | "repeated" | "weight";
    name?: string;
    value?: string | number;
  };
  /** No line of `count` main balls keeps to `include` and `exclude`. */
  "impossible-pick": {
    reason: "both" | "too-many" | "too-few";
    ball?: number;
    count?: number;
    found?: number;
  };
}
