import { fail, isPfbError } from "@pfb/core";
import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { cleanCell } from "../cells/clean";
import { checkLimit, MAX_FILE_BYTES, MAX_ROW_LENGTH } from "../limits";
import { listedTable, type Table } from "./table";

/** Deflate packs at most 1,032 to 1, so one step past the limit unpacks only a few megabytes more. */
const STEP_BYTES = 4096;
const MAX_CELLS = 20_000_000;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** The archive's XML parts. Bytes are counted as they come out, as the sizes that it declares may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  let failure: Error | null = null;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      failure ??= error;
      if (error) return;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast && /\.(xml|rels)$/.test(file.name)) parts[file.name] = joined(chunks);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    checkLimit(size, MAX_FILE_BYTES, "The workbook unpacks to over 32 MB");
    if (failure) throw failure;
  }
  return parts;
}

/** The cells from A1 to a sheet's furthest value. The library fills them all in, however few are used. */
function areaOf(part: Uint8Array): number {
  let rows = 0;
  let columns = 1;
  const places = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*>/g;
  for (const [tag, letters, row] of strFromU8(part).matchAll(places)) {
    rows = Math.max(rows, Number(row) || 0);
    if (tag.endsWith("/>")) continue;
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function textOf(value: unknown): string {
  if (!(value instanceof Date)) return cleanCell(String(value ?? "").slice(0, MAX_ROW_LENGTH));
  // A serial number's fraction can fall a millisecond short of midnight.
  return new Date(value.getTime() + 500).toJSON()?.slice(0, 10) ?? "#DATE";
}

/**
 * A table for each sheet of an .xlsx workbook.
 * @throws {PfbError} `file-too-large` or `invalid-workbook`.
 */
export async function workbookTables(bytes: Uint8Array): Promise<Table[]> {
  try {
    const parts = unpack(bytes);
    const area = Object.values(parts).reduce((total, part) => total + areaOf(part), 0);
    checkLimit(area, MAX_CELLS, "The workbook's sheets span over 20 million cells");
    // The library gets only what was measured, and stored, so that it starts no worker to inflate it.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0, mtime: "2000-01-01" }).buffer);
    return sheets.map(({ sheet, data }) => {
      const rows = data.flatMap((values, index) =>
        values.some((value) => value !== null) ? { line: index + 1, cells: values.map(textOf) } : [],
      );
      return listedTable(rows, { sheet, caption: sheet });
    });
  } catch (error) {
    if (isPfbError(error)) throw error;
    fail(
      "invalid-workbook",
      "The file is a zip archive, but not a whole .xlsx workbook. Unzip it, or save it as CSV.",
    );
  }
}
