import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { quote } from "@pfb/core";
import { fail } from "../../refusals/refuse";
import { failUnsupported } from "../failures";
import { checkLimit, MAX_FILE_BYTES, MAX_TABLES } from "../limits";
import { jsonTables } from "./json-tables";
import { type Json, parseJson } from "./json-values";
import type { Table } from "./table";
import { textTable } from "./text-table";

/**
 * The tables in text, CSV, JSON or JSON lines.
 * @param tablesOfJson finds them once JSON has been parsed.
 * @throws {PfbError} `unsupported-file`, `invalid-json` or `file-too-large`.
 */
export function tablesOfText(text: string, tablesOfJson: (json: Json) => Table[] = jsonTables): Table[] {
  if (typeof text !== "string") {
    const message = `parseHistory takes text, not ${quote(text)}; readHistory takes bytes.`;
    fail("unsupported-file", message, { reason: "not-text" });
  }
  checkLimit(text.length, MAX_FILE_BYTES, "bytes");
  const start = text.slice(0, 2000);
  if (/^\s*<(!|\?xml|html|head|body|table|div|meta)/i.test(start)) failUnsupported("web-page");
  if (start.startsWith("%PDF")) failUnsupported("pdf");
  if (start.includes("\0")) failUnsupported("binary");
  const unmarked = text.replace(/^\ufeff/, "");
  const lines = unmarked.includes("\r") ? unmarked.replace(/\r\r\n|\r\n?/g, "\n") : unmarked;
  const json = parseJson(lines);
  const tables = json ? tablesOfJson(json) : [textTable(lines)];
  checkLimit(tables.length, MAX_TABLES, "lists");
  return tables;
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04");
}

export function toBytes(data: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  // Not `instanceof`, which is false for a buffer from a frame or a test runner's sandbox.
  if (Object.prototype.toString.call(data) === "[object ArrayBuffer]") return new Uint8Array(data);
  const message = `readHistory takes a file's bytes, not ${quote(data)}; parseHistory takes text.`;
  return fail("unsupported-file", message, { reason: "not-bytes" });
}

/**
 * The sheets of an .xlsx workbook, or the tables in text that is in UTF-8 or has a byte-order mark.
 * @throws {PfbError} as {@link tablesOfText} does, or `invalid-workbook`.
 */
export async function tablesOfBytes(data: ArrayBuffer | ArrayBufferView): Promise<Table[]> {
  const bytes = toBytes(data);
  checkLimit(bytes.length, MAX_FILE_BYTES, "bytes");
  if (startsWith(bytes, "\xd0\xcf\x11\xe0")) failUnsupported("xls");
  if (!isZip(bytes)) return tablesOfText(legacyHookDecode(bytes, "utf-8"));
  return (await import("./workbook")).workbookTables(bytes);
}
