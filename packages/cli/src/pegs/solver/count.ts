import { createGame } from "@pfb/pegsolitaire";
import { type Count, createSolver } from "@pfb/pegsolitaire/solver";
import type { Host } from "../../host";
import { printJson, printWrapped } from "../../terminal/output";
import { runSearch, type SearchFlags, whyUnproven } from "../../terminal/search";
import { grouped } from "../../terminal/text";
import { type BoardFlags, boardFrom } from "../board-flags";

interface CountFlags extends BoardFlags, SearchFlags {
  readonly finish?: string;
  readonly json?: boolean;
}

function describe(result: Count, finish: string | null): string {
  const { solutions } = result;
  if (solutions === null) return `Not counted: ${whyUnproven(result)}.`;
  return `${grouped(solutions)} ${solutions === "1" ? "way" : "ways"} to leave one peg${finish ? ` on ${finish}` : ""}.`;
}

/** `pfb pegs count`. */
export async function count(host: Host, flags: CountFlags): Promise<void> {
  const { board, finish } = createGame({ board: await boardFrom(host, flags), finish: flags.finish });
  const solver = createSolver(board);
  await runSearch(
    host,
    flags,
    (limits) => solver.count(board, { ...limits, finish }),
    (result) => (flags.json ? printJson(host, result) : printWrapped(host, describe(result, finish))),
  );
}
