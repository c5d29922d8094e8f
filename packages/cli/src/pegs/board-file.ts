import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Board, type Lattice, parseBoard } from "@pfb/pegsolitaire";
import { readInput } from "../arguments/input-file";
import { fail } from "../errors";
import type { Host } from "../host";

/** Many times the largest board, however it is spaced or encoded. */
const MAX_BYTES = 64_000;
/** Lines above the board that have a word in them and no peg. */
const TITLE = /^(?:[ \t\r]*\n|(?=.*\p{L}{3})[^@\r\n]*\r?\n)+/u;

export async function readBoardFile(host: Host, path: string, lattice: Lattice | undefined): Promise<Board> {
  const bytes = await readInput(host, path, MAX_BYTES);
  if (bytes.length > MAX_BYTES) {
    fail("board-too-large", `${path} is over ${MAX_BYTES / 1000} kB, and a board is at most 26 by 26.`, {
      path,
    });
  }
  return parseBoard(legacyHookDecode(bytes, "utf-8").replace(TITLE, ""), { lattice });
}
