// Each record and each save is a file of its own, written whole and then renamed into place. So games that
// end together need no lock, a killed process leaves nothing half-written, and no game rewrites another's file.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { systemCause, systemCode } from "../errors";
import type { Host } from "../host";
import { warn } from "../terminal/output";
import { dataPath } from "./folder";
import { replaceFile } from "./replace-file";

const MOST_WARNINGS = 5;

/** A kind of stored file. */
export interface Shelf<Value> {
  /** Inside the data folder. */
  readonly folder: string;
  /** The `format` that this release writes, such as `pfb.record/1`. */
  readonly format: string;
  /** Throws unless the data is whole and valid. */
  parse(data: unknown): Value;
}

export interface Document<Value> {
  readonly path: string;
  readonly value: Value;
  /** False if the file also holds something unreadable, and so must not be replaced. */
  readonly whole: boolean;
}

/** A path that no other document has. Such paths sort by age. */
export function newDocumentPath(host: Host, folder: string): string {
  const time = new Date(host.now()).toISOString().replace(/[-:.]/g, "");
  return dataPath(host, folder, `${time}-${randomBytes(4).toString("hex")}.json`);
}

export function writeDocument(path: string, value: object): void {
  replaceFile(path, `${JSON.stringify(value)}\n`);
}

function isNewer(data: unknown, format: string): boolean {
  if (typeof data !== "object" || data === null || !("format" in data)) return false;
  const [[name, version], [ourName, ourVersion]] = [String(data.format), format].map((text) =>
    text.split("/"),
  );
  return name === ourName && Number(version) > Number(ourVersion);
}

/** A document is one line, so whatever else has got into its file does not hide it. */
function readDocument<Value>(shelf: Shelf<Value>, path: string): { values: Value[]; fault?: string } {
  let lines: string[];
  try {
    // An editor may have spread it over indented lines.
    lines = readFileSync(path, "utf8")
      .trim()
      .split(/\n(?![\s}])/);
  } catch (error) {
    return {
      values: [],
      fault: systemCode(error) === "ENOENT" ? undefined : `cannot be read: ${systemCause(error)}`,
    };
  }
  const values: Value[] = [];
  let fault: string | undefined;
  for (const line of lines) {
    try {
      const data: unknown = JSON.parse(line);
      if (isNewer(data, shelf.format)) return { values: [], fault: "is from a newer release of pfb" };
      values.push(shelf.parse(data));
    } catch {
      fault = "is damaged";
    }
  }
  return { values, fault };
}

function listFolder(host: Host, folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name.endsWith(".json"));
  } catch (error) {
    if (systemCode(error) !== "ENOENT") warn(host, `Cannot read ${folder}: ${systemCause(error)}.`);
    return [];
  }
}

/** All that can be read from a shelf, oldest first, with a warning for each file that cannot be read in full. */
export function readDocuments<Value>(host: Host, shelf: Shelf<Value>): Document<Value>[] {
  const folder = dataPath(host, shelf.folder);
  const faults: string[] = [];
  const documents = listFolder(host, folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const { values, fault } = readDocument(shelf, path);
      if (fault) faults.push(`${path} ${fault}. It is left as it is.`);
      return values.map((value) => ({ path, value, whole: !fault }));
    });
  for (const fault of faults.slice(0, MOST_WARNINGS)) warn(host, fault);
  if (faults.length > MOST_WARNINGS)
    warn(host, `So are ${faults.length - MOST_WARNINGS} more files in ${folder}.`);
  return documents;
}
