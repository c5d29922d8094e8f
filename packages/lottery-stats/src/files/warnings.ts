import { frozen, type Refusal, refuse } from "@pfb/core";
import type { HistoryWarning } from "./options";

const MOST_OF_A_CODE = 100;

/** Collects warnings, and only counts those past the first hundred of a code. */
export class Warnings {
  private readonly kept: HistoryWarning[] = [];
  private readonly counts = new Map<string, number>();

  add(code: string, message: string, details: Refusal["details"] = {}): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count <= MOST_OF_A_CODE) this.kept.push(refuse(code, message, details));
  }

  list(): readonly HistoryWarning[] {
    const rest = [...this.counts]
      .filter(([, total]) => total > MOST_OF_A_CODE)
      .map(([of, total]) => {
        const count = total - MOST_OF_A_CODE;
        return refuse("more-warnings", `Further ${of} warnings, not listed: ${count}.`, { of, count });
      });
    return frozen([...this.kept, ...rest]);
  }
}

/** `1 draw`, `2 draws`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
