import { quote, type Refusal, refuse } from "@pfb/core";

/** Rows of text cells: what every kind of file becomes before its columns are looked for. */
export interface Table {
  readonly length: number;
  /** The name of a workbook's sheet. */
  readonly sheet?: string;
  /** Text from outside the rows that may name the lottery. */
  readonly caption: string;
  /** The header, if the format has one apart from its rows. */
  readonly keys?: readonly string[];
  /** Whether the rows are free text, cut up by `looseCutter`. */
  readonly isLoose: boolean;
  /** Whether no row has a word or a comment, so that none need be searched for one. */
  readonly isWordless?: boolean;
  /** Trimmed. A reader of many rows passes the same `spare` list each time, which a quicker cutter may fill. */
  cells(row: number, spare?: string[]): readonly string[];
  /** The row as it was written, or its cells with tabs between them. */
  text(row: number): string;
  /** The row's line in the file, or its number in the sheet, from 1. */
  line(row: number): number;
  /** Whether rows share lines, so that a line's number is not enough to find one. */
  isCrowded?(): boolean;
  /** The days to add to a date that is written as a serial number. */
  readonly serialShift?: number;
  /** Whether the row ends inside quotes. */
  readonly hasOpenQuote?: (row: number) => boolean;
}

/** A table of rows that are already cut into cells. */
export function listedTable(
  rows: readonly { readonly line: number; readonly cells: readonly string[] }[],
  about: Pick<Table, "sheet" | "caption">,
): Table {
  return {
    ...about,
    length: rows.length,
    isLoose: false,
    cells: (row) => rows[row].cells,
    text: (row) => rows[row].cells.join("\t"),
    line: (row) => rows[row].line,
  };
}

/** A row in the pieces that tell what kind of row it is. The cells of free text have lost its words. */
export function piecesOf(table: Table, row: number): readonly string[] {
  return table.isLoose ? [table.text(row)] : table.cells(row);
}

/** What a row has in some columns, which count from 1. */
export function textIn(cells: readonly string[], columns: readonly number[]): string {
  return columns.flatMap((column) => cells[column - 1] || []).join(" ");
}

/** `line 7`, or `row 7 of sheet "2024"`. */
export function placeOf(table: Table, row: number): string {
  const line = table.line(row);
  if (table.isCrowded?.()) return `line ${line}, record ${row + 1}`;
  return table.sheet === undefined ? `line ${line}` : `row ${line} of sheet ${quote(table.sheet)}`;
}

/** A row's place, for the details of a refusal or a warning. */
export function placeDetails({ line, sheet }: Table, row: number): Refusal["details"] {
  return { line: line(row), ...(sheet !== undefined && { sheet }) };
}

/** The refusal with the row's place before its message, and in its details. */
export function located(table: Table, row: number, { code, message, details }: Refusal): Refusal {
  const place = placeOf(table, row).replace(/^./, (letter) => letter.toUpperCase());
  return refuse(code, `${place}: ${message}`, { ...details, ...placeDetails(table, row) });
}
