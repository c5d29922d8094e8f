/** One line of the results. A suite asserts that an answer is right before it reports the time. */
export interface Figure {
  readonly name: string;
  readonly unit: "s" | "ms" | "MB";
  readonly ours: number;
  /** What `ours` is compared with, in the same unit and the same run. */
  readonly baseline?: number;
  /** The most allowed: of `ours / baseline` where there is a baseline, else of `ours`. */
  readonly target?: number;
}

/** What each file in `suites/` exports as its default. */
export type Suite = () => Iterable<Figure> | AsyncIterable<Figure>;

export const TABLE_HEAD = "| Measure | pfb | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |";

export function meetsTarget({ ours, baseline = 1, target = Number.POSITIVE_INFINITY }: Figure): boolean {
  return ours / baseline <= target;
}

/** The figure as a row of a Markdown table. */
export function formatFigure(figure: Figure): string {
  const { name, unit, ours, baseline, target } = figure;
  const amount = (value: number): string => `${Number(value.toPrecision(3))} ${unit}`;
  const compared = baseline === undefined ? ["", ""] : [amount(baseline), (ours / baseline).toFixed(2)];
  const limit = target === undefined ? "" : `at most ${baseline === undefined ? amount(target) : target}`;
  return `| ${[name, amount(ours), ...compared, meetsTarget(figure) ? limit : `${limit}: MISSED`].join(" | ")} |`;
}
