/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import { cleanCell } from "../cells/clean";

/** The cells of one record. */
export function splitRecord(record: string, delimiter: string): string[] {
  if (!record.includes('"')) return record.split(delimiter).map(cleanCell);
  // A quote opens a cell only as its first character, and people put a space after a comma.
  const tight = record.replace(/(^|[,;|\t]) +"/g, '$1"').trimEnd();
  return (Papa.parse(tight, { delimiter, newline: "\0" }).data[0] ?? []).map(cleanCell);
}

/** Whether a record ends inside a quoted cell. */
export function endsInQuotes(record: string): boolean {
  if (!record.includes('"')) return false;
  return /(?:^|[,;|\t]) *"/.test(record.replace(/(?<=(?:^|[,;|\t]) {0,9})"(?:[^"]|"")*"(?!")/g, "_"));
}

/** Rows as CSV, with no cell that a spreadsheet would run as a formula. */
export function joinRecords(rows: readonly unknown[][]): string {
  return `${Papa.unparse(rows, { newline: "\n", escapeFormulae: true })}\n`;
}
