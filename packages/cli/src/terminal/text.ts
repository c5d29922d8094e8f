import { stripVTControlCharacters } from "node:util";

/** `1,234,567`, whatever the locale. Takes a decimal string too, for counts past 2^53. */
export function grouped(count: number | string): string {
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `1 guess`, `2 guesses`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A bar for `value`, which is `width` long when `value` is `most`. Only zero has no bar. */
export function bar(value: number, most: number, width: number): string {
  return value > 0 ? "█".repeat(Math.max(1, Math.round((value / most) * width))) : "";
}

const DOUBLE_WIDTH = /[\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60\p{Emoji_Presentation}]/gu;

/** Columns that `text` takes on screen. Colours and accents take none, and East Asian letters and emoji two. */
export function visibleLength(text: string): number {
  return [
    ...stripVTControlCharacters(text)
      .replace(/\p{Mn}/gu, "")
      .replace(DOUBLE_WIDTH, "  "),
  ].length;
}

/**
 * Lines up rows of cells, two spaces apart.
 * @param alignment `l` or `r` for each column.
 */
export function table(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, visibleLength(row[column] ?? "")), 0),
  );
  const pad = (cell: string, column: number): string => {
    const spaces = " ".repeat(widths[column] - visibleLength(cell));
    return alignment[column] === "r" ? spaces + cell : cell + spaces;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Breaks text at spaces into lines of at most `width`. A longer word gets a line to itself. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && visibleLength(last) + 1 + visibleLength(word) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/** `1:05`, or `1:02:05` from an hour up. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, "0"))
    .join(":");
}

/** `text`, cut to `width` characters with an ellipsis if it is longer. */
export function clipped(text: string, width: number): string {
  const characters = [...text];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : text;
}

/** A `pfb` command as it would be typed into a shell. */
export function commandLine(args: readonly string[]): string {
  const quoted = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["pfb", ...args.map(quoted)].join(" ");
}
