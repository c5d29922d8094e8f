import { PfbError, type Refusal } from "@pfb/bagels";

/** Wrong usage that only shows once a command runs. Exit status 2. */
export class UsageError extends Error {}

/** Ctrl-C ended the command, which has already said what it had to. Exit status 130. */
export class Interrupted extends Error {}

/** Refuses some input as the engines do. Exit status 1. */
export function fail(code: string, message: string, details: Refusal["details"] = {}): never {
  throw new PfbError({ code, message, details });
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** The `code` of an error from the operating system, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Why a file operation failed, in words that end a sentence. */
export function systemCause(error: unknown): string {
  return SYSTEM_CAUSES[systemCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

export function failToRead(path: string, error: unknown): never {
  return fail("unreadable-file", `Cannot read ${path}: ${systemCause(error)}.`, { path });
}

export function failToWrite(path: string, error: unknown): never {
  return fail("unwritable-file", `Cannot write ${path}: ${systemCause(error)}.`, { path });
}
