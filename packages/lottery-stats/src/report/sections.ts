import type { DrumTest, Fairness } from "../fairness/fairness";
import { commonPairs } from "../fairness/pairs";
import { type Frequency, frequencies, lastEra } from "../frequencies";
import type { History } from "../history";
import { leastCommon, mostCommon, mostOverdue } from "../rankings";
import { drumRuns } from "../runs";
import { counted, formatP, grouped, spanOf } from "../wording";
import { countsChart, drumsChart, gapsChart, isOutsideBand, pScale } from "./charts";
import { type Content, html, type Markup, table } from "./markup";

const MOST_NAMED = 12;

function tenths(value: number | null): string {
  return value?.toLocaleString("en-US", { minimumFractionDigits: 1, maximumFractionDigits: 1 }) ?? "–";
}

function zCell(row: Frequency): Content {
  if (row.z === null) return "–";
  const size = tenths(Math.abs(row.z));
  const text = size === "0.0" ? size : `${row.z < 0 ? "−" : "+"}${size}`;
  return isOutsideBand(row) ? html`<strong class="outside">${text}</strong>` : text;
}

const COUNT_HEADINGS = ["Ball", "Drawn", "Expected", "z"];
const GAP_HEADINGS = ["Gap now", "Longest", "Mean"];

function countCells(row: Frequency): Content[] {
  return [row.number, grouped(row.count), tenths(row.expected), zCell(row)];
}

function gapCells({ drawsSince, longestGap, meanGap, inDrum }: Frequency): Content[] {
  const now = drawsSince === null ? "never drawn" : grouped(drawsSince);
  return [inDrum ? now : "retired", grouped(longestGap), tenths(meanGap)];
}

function bonusTitle({ lottery }: History): string {
  return `${lottery.bonusName.replace(/^./, (first) => first.toUpperCase())}s`;
}

function bandFigure(title: string, rows: readonly Frequency[]): Markup {
  const outside = rows.filter(isOutsideBand).map(({ number }) => number);
  const inPlay = rows.filter(({ z }) => z !== null).length;
  const which = outside.length > 0 && outside.length <= MOST_NAMED && ` (${outside.join(", ")})`;
  const usual = Math.round(inPlay / 22);
  const isRough = rows.every(({ expected }) => expected < 5);
  return html`${countsChart(title, rows)}
    <p>${outside.length || "None"} of the ${inPlay} ${outside.length === 1 ? "is" : "are"} outside the band${which}.
    Chance alone puts ${usual ? `about ${usual}` : "none or one"} there.
    ${isRough && "With so few draws, the band is only a rough guide."}</p>`;
}

export function countsSection(history: History): Markup {
  const { main, bonus } = frequencies(history);
  const runs = drumRuns(history);
  const hasSteps =
    runs.length > 1 && "It steps down for balls that were in the drum for only some of the draws.";
  const lateJoiners = runs.some((run) => run.main.range < lastEra(history).main.range);
  return html`<section><h2>Counts against chance</h2>
    <p>Even a fair lottery draws some balls more than others. The band is where chance puts about 19 counts in 20.
    ${hasSteps}</p>
    ${bandFigure("Main balls", main)}
    ${bonus.length > 0 && bandFigure(bonusTitle(history), bonus)}
    <div class="tables">
    ${table("Most common main balls", COUNT_HEADINGS, mostCommon(history).map(countCells))}
    ${table("Least common main balls", COUNT_HEADINGS, leastCommon(history).map(countCells))}</div>
    <p>z is how far a count is from the expected, in standard deviations; the band runs from −2 to +2.
    ${lateJoiners && "A ball that joined the drum late has had fewer chances, so judge it by z, not by its count."}</p>
    </section>`;
}

export function gapsSection(history: History): Markup {
  const { count, range } = lastEra(history).main;
  const overdue = mostOverdue(history).map((row) => [row.number, ...gapCells(row)]);
  const pairs = commonPairs(history).map((pair) => [
    pair.numbers.join(" and "),
    grouped(pair.count),
    tenths(pair.expected),
  ]);
  return html`<section><h2>Gaps and pairs</h2>
    <p>With ${count} drawn from ${range}, a ball misses ${tenths(range / count - 1)} draws in a row on average, and far
    longer gaps are normal.</p>
    ${gapsChart(frequencies(history).main.filter(({ inDrum }) => inDrum))}
    <div class="tables">${table("Most overdue main balls", ["Ball", ...GAP_HEADINGS], overdue)}
    ${pairs.length > 0 && table("Most common pairs", ["Pair", "Drawn", "Expected"], pairs)}</div>
    ${pairs.length > 0 && html`<p>There are ${grouped((range * (range - 1)) / 2)} pairs, so the luckiest few are bound to be well above the expected.</p>`}
    </section>`;
}

function testCell(test: DrumTest): Markup {
  return test.tooFewDraws ? html`<small>too few</small>` : html`${formatP(test.p)}${pScale(test.p)}`;
}

export function fairnessSection(history: History, { eras }: Fairness): Markup {
  const runs = drumRuns(history);
  const hasBonus = eras.some(({ bonus }) => bonus);
  const rows = eras.map((era) => [
    spanOf(era)
      .split(/(?<=to) /)
      .map((part) => html`<span>${part}</span> `),
    grouped(era.draws),
    hasBonus ? `${era.mainRange}+${era.bonusRange}` : era.mainRange,
    testCell(era.main),
    ...(hasBonus ? [era.bonus && testCell(era.bonus)] : []),
  ]);
  const changes =
    runs.length > 1
      ? `The drums changed size ${runs.length === 2 ? "once" : counted(runs.length - 1, "time")}, so each era is tested alone: one test across them all would call a fair lottery rigged.`
      : "The drums kept their size through these draws, so they are tested as one era.";
  return html`<section><h2>Eras and fairness</h2><p>${changes}</p>
    ${runs.length > 1 && drumsChart(runs, history.lottery.bonusName)}
    ${table("Chi-square tests", ["Era", "Draws", "Balls", "Main p", ...(hasBonus ? ["Bonus p"] : [])], rows)}
    <p>p is the chance that a fair drum gives counts at least this uneven. Fair drums scatter it evenly from 0 to 1,
    so one test in 20 falls below 0.05, in the marked part of the scale.</p></section>`;
}

export function everyNumberSection(history: History): Markup {
  const list = (caption: string, rows: readonly Frequency[]): Content =>
    rows.length > 0 &&
    table(
      caption,
      [...COUNT_HEADINGS, ...GAP_HEADINGS],
      rows.map((row) => [...countCells(row), ...gapCells(row)]),
    );
  const { main, bonus } = frequencies(history);
  return html`<details><summary>The figures for every ball</summary>
    ${list("Main balls", main)}${list(bonusTitle(history), bonus)}</details>`;
}
