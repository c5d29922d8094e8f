// Tables that stand side by side, each with its own dates, share their rows. One of them is read.
import { isPfbError } from "@pfb/core";
import { spelledDate } from "../cells/dates";
import { attempt } from "../failures";
import type { Settings } from "../options";
import type { Table } from "../sources/table";
import { highest, mostly, sumOf } from "../tally";
import type { Warnings } from "../warnings";
import { failAmbiguous } from "./ambiguity";
import { type Column, columnsOf, MANY } from "./columns";
import { surenessOf } from "./date-columns";
import { numberedColumns } from "./layout";
import { recognise } from "./recognise";
import { isSound } from "./score";
import { type Section, sectionOf } from "./sections";
import { surveyOf } from "./survey";

/** A table's date, and its first and last columns. */
interface Pane {
  readonly date: Column;
  readonly first: number;
  readonly last: number;
}

/** Each stretch of columns that has other dates, and balls. All start with their dates, or all end with them. */
function panesOf({ table, headings, sample }: Section): Pane[] {
  const hasDates = (_: unknown, at: number): boolean =>
    sample.slice(0, MANY).some(({ cells }) => spelledDate(cells[at] ?? ""));
  if (table.isLoose || table.keys || headings.filter(hasDates).length < 2) return [];
  const columns = columnsOf(headings, sample, 99);
  const all = columns.filter(({ role, cells }) => role !== "other" && mostly(cells, spelledDate));
  const dates = all.filter(({ cells }, at) => `${cells}` !== `${all[at - 1]?.cells}`);
  const hasBalls = ({ first, last }: Pane): boolean =>
    sumOf(columns.slice(first - 1, last), ({ role, balls }) => (role === "other" ? 0 : balls)) >= MANY;
  const cuts = [
    dates.map((date, at) => ({
      date,
      first: at ? date.place : 1,
      last: (dates[at + 1]?.place ?? Infinity) - 1,
    })),
    dates.map((date, at) => ({
      date,
      first: (dates[at - 1]?.place ?? 0) + 1,
      last: dates[at + 1] ? date.place : Infinity,
    })),
  ];
  return cuts.find((panes) => panes.every(hasBalls)) ?? [];
}

/** A pane as a section of its own, in which columns keep their numbers. */
function sectionIn(whole: Section, { first, last }: Pane): Section {
  const cells: Table["cells"] = (row) =>
    whole.table
      .cells(row)
      .slice(0, last)
      .map((cell, at) => (at < first - 1 ? "" : cell));
  const table: Table = { ...whole.table, cells, text: (row) => cells(row).join("\t") };
  return { ...sectionOf(table, whole.top, whole.end), whole };
}

/**
 * A section, or the one table in it that has the columns, the dates and the lottery asked for. Of several under the
 * same heading, that is the first.
 * @throws {PfbError} `ambiguous-columns`.
 */
export function paneToRead(whole: Section, settings: Settings, warnings: Warnings): Section {
  const panes = panesOf(whole);
  const given =
    panes.length > 1 &&
    attempt(() =>
      numberedColumns(
        settings.layout,
        whole.headings.map(({ text }) => text),
      ),
    );
  if (!given || isPfbError(given)) return whole;
  const tables = panes.flatMap((pane) => {
    const section = sectionIn(whole, pane);
    const isGiven = Object.values(given)
      .flat()
      .every((place) => place >= pane.first && place <= pane.last);
    const survey =
      section.sample.length && surveyOf(section, isGiven ? settings : { ...settings, layout: {} });
    return survey && isSound(survey.estimates[0]) ? { ...pane, section, survey, isGiven } : [];
  });
  const possible = tables.filter(({ isGiven }) => isGiven);
  if (tables.length < 2 || !possible.length) return whole;
  const { lottery } = settings;
  const ours = highest(possible, ({ survey }) => !lottery || recognise(survey).lottery?.id === lottery.id);
  const inRange = highest(ours, ({ survey }) => survey.within.length > 0);
  const [chosen, rival] = highest(inRange, ({ date }) => surenessOf(date));
  if (rival && !(chosen.date.text && chosen.date.text === rival.date.text))
    failAmbiguous(
      whole,
      given,
      [chosen, rival].map(({ date }) => ({ date: [date.place] })),
    );
  const other = possible.find((one) => one !== chosen && one.survey.within.length);
  if (other) {
    const message = `Another table of draws beside this one, with its dates in column ${other.date.place}, was left out.`;
    warnings.add("ignored-table", message, ours.includes(other) ? { column: other.date.place } : {});
  }
  return chosen.section;
}
