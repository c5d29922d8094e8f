import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fail, quote } from "@pfb/core";
import { checkLimit, MAX_FILE_BYTES } from "./limits";
import { type ParsedHistory, type ReadOptions, resolveOptions } from "./options";
import { readTables } from "./read-tables";
import { jsonTables } from "./sources/json-tables";
import { textTable } from "./sources/text-table";

const TOO_LARGE = "The file is over 32 MB";

function checkIsTable(text: string): void {
  const start = text.slice(0, 2000);
  if (/^\s*<(!|\?xml|html|head|body|table|div|meta)/i.test(start)) {
    fail("unsupported-file", "The file is a web page or XML, not a table of draws. Save the draws as CSV.");
  }
  if (start.includes("\0") || start.startsWith("%PDF")) {
    fail(
      "unsupported-file",
      "The file is not text, CSV, JSON or .xlsx. Save it as CSV in UTF-8, or as .xlsx.",
    );
  }
}

/**
 * Reads draws from text, CSV, TSV, JSON or JSON lines. Columns are found by their headings and contents.
 * @example parseHistory("2024-03-20  13 22 27 54 66 + 9").history.draws[0].bonus // [9]
 * @throws {PfbError} for a row that looks like a draw and is not valid, the cause, with its `line` in the details;
 * or `no-draws`, `ambiguous-dates`, `conflicting-draws`, `several-lotteries`, `invalid-json`, `unsupported-file`
 * or `file-too-large`.
 */
export function parseHistory(text: string, options?: ReadOptions): ParsedHistory {
  if (typeof text !== "string")
    fail("unsupported-file", `parseHistory takes text, not ${quote(text)}; readHistory takes bytes.`);
  const sound = resolveOptions(options);
  checkLimit(text.length, MAX_FILE_BYTES, TOO_LARGE);
  checkIsTable(text);
  const unmarked = text.replace(/^\ufeff/, "");
  const lines = unmarked.includes("\r") ? unmarked.replace(/\r\r\n|\r\n?/g, "\n") : unmarked;
  return readTables(jsonTables(lines) ?? [textTable(lines)], sound);
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

export function toBytes(data: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  // Not `instanceof`, which is false for a buffer from a frame or a test runner's sandbox.
  if (Object.prototype.toString.call(data) === "[object ArrayBuffer]") return new Uint8Array(data);
  return fail(
    "unsupported-file",
    `readHistory takes a file's bytes, not ${quote(data)}; parseHistory takes text.`,
  );
}

/**
 * Reads draws from a file's bytes: an .xlsx workbook, or what {@link parseHistory} reads, in UTF-8 or in UTF-16
 * with a byte-order mark.
 * @throws {PfbError} as {@link parseHistory} does, or `invalid-workbook`.
 */
export async function readHistory(
  data: ArrayBuffer | ArrayBufferView,
  options?: ReadOptions,
): Promise<ParsedHistory> {
  const bytes = toBytes(data);
  checkLimit(bytes.length, MAX_FILE_BYTES, TOO_LARGE);
  if (!isZip(bytes)) return parseHistory(legacyHookDecode(bytes, "utf-8"), options);
  const sound = resolveOptions(options);
  const { workbookTables } = await import("./sources/workbook");
  return readTables(await workbookTables(bytes), sound);
}
