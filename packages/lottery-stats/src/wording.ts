/** `1,234,567`, whatever the locale. */
export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

/** `1 draw`, `2,000 draws`. */
export function counted(count: number, one: string): string {
  return `${grouped(count)} ${one}${count === 1 ? "" : "s"}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function inWords(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join();
}

/** A p-value to two significant digits. */
export function formatP(p: number): string {
  if (!Number.isFinite(p)) return "-";
  return p < 0.001 ? p.toExponential(1).replace("0.0e+0", "0") : p.toPrecision(2);
}

/** A run of draws by its dates, or by its place in an undated history. */
export function spanOf(run: {
  from: string | null;
  to: string | null;
  start: number;
  draws: number;
}): string {
  if (run.draws === 1) return run.from ?? `draw ${grouped(run.start + 1)}`;
  return run.from
    ? `${run.from} to ${run.to}`
    : `draws ${grouped(run.start + 1)} to ${grouped(run.start + run.draws)}`;
}

/** The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => step >= least) as number;
}

/** A z-score to one decimal place, with its sign: `+1.3`, `0.0`, `-2.1`, or `-` for none. */
export function formatZ(z: number | null): string {
  if (!Number.isFinite(z)) return "-";
  const size = Math.abs(z as number).toFixed(1);
  return size === "0.0" ? size : `${(z as number) < 0 ? "-" : "+"}${size}`;
}
