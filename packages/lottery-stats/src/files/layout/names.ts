import { isPfbError } from "@pfb/core";
import { catalogue, withSources } from "../../catalogue";
import type { Lottery } from "../../rules";
import { isDrawDay } from "../../schedule";
import { estimatedLottery, readShape, shapeLottery } from "../../shape";
import { readingsOf } from "../cells/dates";
import { type Heading, parseHeading, phrasesOf, wordsOf } from "../cells/headings";
import { looksLikeDraw } from "../cells/resemblance";
import { attempt } from "../failures";
import { groupsBy, highest, memoized, nearlyAll, share } from "../tally";
import { type DatedSection, sharesDate } from "./date-columns";
import type { SampleRow, Section } from "./sections";

type RowReader<Answer> = (row: number, cells: readonly string[]) => Answer;

/** Every lottery that is known: Powerball, the other built-in ones, and the rest. */
export const KNOWN: readonly Lottery[] = Object.values(catalogue);

function byPhrase(
  phrases: (lottery: Lottery) => readonly string[],
): (phrase: string) => Lottery[] | undefined {
  const keys = KNOWN.map((lottery) =>
    phrases(withSources(lottery)).map((phrase) => wordsOf(phrase).join("")),
  );
  const all = new Set(keys.flat());
  return (phrase) => (all.has(phrase) ? KNOWN.filter((_, index) => keys[index].includes(phrase)) : undefined);
}

const NAMES = byPhrase(({ id, name, aliases = [] }) => [id, name, ...aliases]);
const HINTS = byPhrase(({ headings = [] }) => headings);

/** The lotteries that some text names in whole words. The longest name at any place counts. */
export function lotteriesIn(text: string, lookUp = NAMES): Lottery[] {
  return [...new Set(phrasesOf(wordsOf(text.slice(0, 5000)), lookUp).flatMap(({ entry }) => entry ?? []))];
}

/** The lottery in a cell of the game column, where it may be a shape. */
function lotteryIn(cell: string): Lottery | undefined {
  const drums = attempt(() => readShape(cell.replace(/^estimated /, "")));
  if (!drums || isPfbError(drums)) return lotteriesIn(cell)[0];
  return cell.startsWith("e") ? estimatedLottery(drums) : shapeLottery(drums);
}

/** The first of some `named` lotteries, if none is `lottery` or the name of its ball, as Powerball is in Australia. */
export function otherLottery(lottery: Lottery, named: readonly Lottery[]): Lottery | undefined {
  return named.some(({ id }) => id === lottery.id || lottery.headings?.includes(id)) ? undefined : named[0];
}

/** Whether a section has the header that `formatHistory` writes, so that its game column is to be believed. */
export function isOwnFormat({ headings }: Section): boolean {
  const header = headings.map(({ text }) => text).join();
  return /^Game,Date(,Ball \d+)+(,Bonus( \d+)?)*,Multiplier(,Sequence)?(,Double Play)?(,Simulated)?$/.test(
    header,
  );
}

/** Gives the name of the game that a row is of, if rows say: before a line's numbers, or in a column of games. */
function gameReader({ table, headings, sample }: Section): RowReader<string> {
  if (table.isLoose) return (row) => /^\D*/.exec(table.text(row))?.[0] ?? "";
  const isName = memoized((cell) => /^(?!.*pl(ay|ier))\p{L}[^\d:]{3,30}$/iu.test(cell) && lotteryIn(cell));
  const isNames = ({ role }: Heading, index: number): boolean =>
    role !== "text" && share(sample, ({ cells }) => isName(cells[index] ?? "")) >= 1 / 4;
  // Under `Game`, a new number in each row is the draw's.
  const isNumbers = (index: number): boolean =>
    new Set(sample.map(({ cells }) => cells[index]).filter((cell) => /^#?\d+$/.test(cell))).size >
    Math.max(2, sample.length / 2);
  const headed = headings.findIndex(({ role }, index) => role === "game" && !isNumbers(index));
  const column = headed >= 0 ? headed : headings.findIndex(isNames);
  return (_, cells) => (column < 0 ? "" : (cells[column] ?? ""));
}

/** The games that the rows of a section's sample say they are of, commonest first. */
function gamesOf(section: Section): string[] {
  const gameOf = gameReader(section);
  const names = section.sample.flatMap(({ row, cells }) => gameOf(row, cells) || []);
  const groups = groupsBy(names, String).sort((a, b) => b.length - a.length);
  return groups.map(([name]) => name);
}

/** Gives the lottery of each of some games. Where shapes tell them apart, `Grand Lotto 6/55` is of `6/55`. */
function lotteryReader(games: readonly string[]): (name: string) => Lottery | undefined {
  const shapeIn = (name: string): string => /\b\d\d?\/\d\d\b/.exec(name)?.[0] ?? "";
  if (new Set(games.map(shapeIn).filter(Boolean)).size < 2) return lotteryIn;
  return (name) => lotteriesIn(name.replace(shapeIn(name), ""))[0] ?? lotteryIn(shapeIn(name));
}

export function lotteriesOfRows(section: Section): Lottery[] {
  const games = gamesOf(section);
  const lotteryOf = lotteryReader(games);
  return [...new Set(games.flatMap((name) => lotteryOf(name) ?? []))];
}

/** The lotteries that a section names: in its rows, else in its header, else in its title, else in labels such as `Mega Ball: 6`. */
export function lotteriesNamedIn(section: Section): Lottery[] {
  const { header, title, table, sample } = section;
  const labels = table.text(sample[0].row).match(/(\p{L}+ )?\p{L}+\W*\d\d?x?\b/gu) ?? [];
  const named = [
    lotteriesOfRows(section),
    ...[header, title, labels.join(" ")].map((text) => lotteriesIn(text)),
  ];
  return named.find(({ length }) => length) ?? [];
}

function hintedBy(texts: readonly string[], named: readonly Lottery[]): Lottery[] {
  return lotteriesIn([...texts, ...named.map(({ id }) => id)].join(" , "), HINTS);
}

/** Some lotteries, and those that have the name of one for their ball, as Powerball is in Australia. */
export function withNamesakes(named: readonly Lottery[]): Lottery[] {
  return [...named, ...hintedBy([], named)];
}

/** The lotteries that a heading such as `PB` or `Stars` hints at, or the name of one that is also another's ball. */
export function lotteriesHintedIn({ headings }: Section, named: readonly Lottery[]): Lottery[] {
  const texts = headings.flatMap(({ role, text }) => (role === "other" ? [] : text));
  return hintedBy(texts, named);
}

/** Whether a cell says, and says only, that its row is of a second draw. */
function namesSecondDraw(cell: string): boolean {
  return /^\D{3,30}$|^2nd/.test(cell) && ["doublePlay", "secondDraw"].includes(parseHeading(cell).role);
}

/**
 * Gives the name of a row's game, if that is a second draw or is not the game being read. Where a column of games
 * does not name `lottery`, the commonest that keeps to its draw days is read.
 */
export function otherGameFinder(section: DatedSection, lottery?: Lottery): RowReader<string | undefined> {
  const { table, headings, sample, dates, start } = section;
  const [gameOf, games] = [gameReader(section), gamesOf(section).filter((name) => !namesSecondDraw(name))];
  const id = (lottery ?? lotteriesOfRows(section)[0])?.id;
  const lotteryOf = lotteryReader(games);
  // A name such as `Lotto 6/45` says nothing of a bonus.
  const isOurs = (name: string): boolean => `${id}+`.startsWith(`${lotteryOf(name)?.id}+`);
  const isNamed = id !== undefined && games.some(isOurs);
  const mayDiffer = isNamed || (games.length > 0 && headings.some(({ role }) => role === "game"));
  // A line of free text may start with any other word, such as a weekday.
  const isTheirs = (name: string): boolean => !isOurs(name) && !(table.isLoose && !lotteryOf(name));
  const isOnDays = ({ row }: SampleRow): boolean =>
    readingsOf(dates[row - start]).some((day) => lottery && isDrawDay(lottery, day));
  const fitOf = (name: string): boolean =>
    nearlyAll(
      sample.filter(({ row, cells }) => gameOf(row, cells) === name),
      isOnDays,
    );
  const [likeliest] = mayDiffer && !isNamed ? highest(games, fitOf) : [];
  const isOther = memoized((name) => name !== "" && (isNamed ? isTheirs(name) : name !== likeliest));
  const isYes = (cell = ""): boolean => /^(1|y|yes|true)$/i.test(cell);
  const isFlag = ({ role }: Heading, index: number): boolean =>
    role === "doublePlay" && sample.every(({ cells }) => !/[2-9]|\d\d/.test(cells[index]));
  const flagAt = headings.findIndex(isFlag);
  return (row, cells) => {
    // A flag may only say that there was a second draw, so its row is that draw only beside another of its date.
    if (flagAt >= 0 && isYes(cells[flagAt]) && sharesDate(section, row)) return headings[flagAt].text;
    const text = table.text(row);
    const isSecond = /double|second|2nd|\bdp\b/i.test(text);
    const parts = isSecond && table.isLoose ? text.split(/\s*\d[\dx]*\s*/i) : cells;
    const second = isSecond && parts.find(namesSecondDraw);
    // A name between two draws in one line is that of the later only.
    const isBetween = second && table.isLoose && text.split(second).every((side) => looksLikeDraw([side]));
    if (second && !isBetween) return second.trim();
    return mayDiffer && isOther(gameOf(row, cells)) ? gameOf(row, cells) : undefined;
  };
}
