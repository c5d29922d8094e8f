import { fail, quote } from "@pfb/core";
import { lotteries } from "../lotteries";
import type { Lottery } from "../rules";
import { looksLikeDraw } from "./cells/resemblance";
import type { Section } from "./layout/sections";
import type { ReadOptions } from "./options";
import type { Plan } from "./read-row";
import { fitOf, lotteriesNamedIn, lotteryFitting, lotteryNamed, planFor } from "./recognise";
import { placeOf, type Table } from "./sources/table";
import type { Warnings } from "./warnings";

const NOT_RESULTS = /ticket|\bpicks?\b|\bmy\b|played|predict|double.?play/i;

function distinct(named: readonly Lottery[]): Lottery[] {
  return [...new Map(named.map((lottery) => [lottery.id, lottery])).values()];
}

/** @throws {PfbError} `several-lotteries`. */
function recognise(sections: readonly Section[], fileName = ""): Lottery {
  const named = distinct(sections.flatMap(lotteriesNamedIn));
  const found = named.length ? named : distinct(sections.flatMap((section) => lotteryFitting(section) ?? []));
  if (found.length > 1) {
    const names = found.map(({ name }) => name).join(" and ");
    fail("several-lotteries", `The file has draws of ${names}.`, { lotteries: names });
  }
  return found[0] ?? lotteryNamed(fileName) ?? lotteries.powerball;
}

/** Those of `items` that pass `test`, or all if none does. */
function preferring<Item>(items: readonly Item[], test: (item: Item) => unknown): readonly Item[] {
  const passing = items.filter(test);
  return passing.length ? passing : items;
}

/** Of a workbook's sheets or a JSON file's lists: all that have dated draws, or else the first that has draws. */
function resultTables(plans: readonly Plan[]): Set<Table> {
  if (new Set(plans.map(({ section }) => section.table)).size < 2) return new Set([plans[0].section.table]);
  const isNamedResults = preferring(plans, ({ section }) => !NOT_RESULTS.test(section.table.caption));
  const valid = preferring(isNamedResults, (plan) => fitOf(plan, false) > 0);
  const dated = valid.filter(({ layout }) => layout.date);
  return new Set((dated.length ? dated : [valid[0]]).map(({ section }) => section.table));
}

/**
 * Settles the lottery, and which sections are its draws. Any other that looks like draws gets a warning.
 * @throws {PfbError} `no-draws` or `several-lotteries`.
 */
export function choosePlans(all: readonly Section[], options: ReadOptions, warnings: Warnings): Plan[] {
  const sections = all.filter(({ sample }) => sample.length);
  if (!sections.length) fail("no-draws", "The file has no draws: no row holds a draw's numbers.");
  const lottery =
    options.lottery ??
    recognise(
      preferring(sections, ({ table }) => !NOT_RESULTS.test(table.caption)),
      options.fileName,
    );
  const isOurs = (section: Section): boolean => {
    const named = lotteriesNamedIn(section);
    return !named.length || named.some(({ id }) => id === lottery.id);
  };
  if (!sections.some(isOurs) && Object.hasOwn(lotteries, lottery.id)) {
    const [{ id, name }] = lotteriesNamedIn(sections[0]);
    warnings.add("other-lottery", `The file seems to be of ${name}, but is read as ${lottery.name}.`, {
      lottery: id,
    });
  }
  const plans = preferring(sections, isOurs).map((section) => planFor(section, lottery));
  const tables = resultTables(plans);
  const chosen = plans.filter(({ section }) => tables.has(section.table));
  for (const section of sections) {
    if (chosen.some((plan) => plan.section === section) || !section.sample.some(looksLikeDraw)) continue;
    const { table, start } = section;
    const message = `The table at ${placeOf(table, start)} was not taken for draws of ${quote(lottery.name)}, and was left out.`;
    warnings.add("ignored-table", message, {
      line: table.line(start),
      ...(table.sheet === undefined ? {} : { sheet: table.sheet }),
    });
  }
  return chosen;
}
