import { createHistory, frequencies } from "@pfb/lottery-stats";
import { commonPairs } from "@pfb/lottery-stats/fairness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { looseNumbers } from "../../src/files/cells/plain";
import { tokensOf } from "../../src/files/cells/tokens";
import { textTable } from "../../src/files/sources/text-table";
import { attempt, rowsOf } from "./games";

const numbers = fc.constantFrom(
  "0",
  "00",
  "1",
  "07",
  "12",
  "24",
  "69",
  "12",
  "3",
  "45",
  "007",
  "234",
  "2024",
);

/** Lines that mostly have the first of some gaps between their numbers, and sometimes any other. */
function linesWith(gap: string) {
  const odd = fc.constantFrom(..." |  |\t|,|, | ,|;|-| - | -|- |--|+| + | +|+ |+,|+-|+\t|/|.|x".split("|"));
  const gaps = fc.oneof({ arbitrary: fc.constant(gap), weight: 4 }, odd);
  const ends = fc.oneof({ arbitrary: fc.constant(""), weight: 4 }, odd);
  return fc
    .tuple(ends, numbers, fc.array(fc.tuple(gaps, numbers), { maxLength: 6 }), ends)
    .map((parts) => parts.flat(2).join(""));
}

test.each([" ", "-", ",", ", ", ";", "\t", " | "])(
  "the quick cutters give the general one's cells, for %j",
  (gap) => {
    const usual = `${[13, 22, 27, 54, 66, 9].join(gap)}\n`.repeat(5);
    let quick = 0;
    const holds = fc.property(linesWith(gap), (line) => {
      const table = textTable(usual + line);
      const spare = ["left", "from", "the", "row", "before", "this", "one", "here"];
      const cells = table.cells(5, spare);
      if (cells === spare) quick++;
      expect(cells, line).toEqual(table.cells(5));
    });
    fc.assert(holds, { seed: 1, numRuns: 1500 });
    expect(quick).toBeGreaterThan(100);
  },
);

test.each([" ", "-", ","])("a list in a cell is cut as the tokeniser cuts it, for %j", (gap) => {
  const lists = fc.sample(linesWith(gap), { seed: 1, numRuns: 3000 });
  const quick = lists.filter((cell) => looseNumbers(cell, 0, cell.length, []));
  expect(quick.length).toBeGreaterThan(100);
  for (const cell of quick)
    expect(looseNumbers(cell, 0, cell.length, []), cell).toEqual(
      tokensOf(cell).map(({ text }) => text.replaceAll(" ", "")),
    );
});

test.each(["powerball", "euromillions", "6/45", "6/42+1"])(
  "the balls of %s that are packed while undated rows are read give the statistics of their draws",
  (game) => {
    const rows = rowsOf(game, 60);
    const lines = rows.map(({ drawn, bonus }) => [...drawn, ...bonus.toReversed()].join(" "));
    const text = lines.toSpliced(30, 0, "1 1 1 1 1 1 1", "Second half", `# ${lines[0]}`).join("\n");
    for (const newestFirst of [false, true]) {
      const { history } = attempt(text, { lottery: game, skipInvalid: true, newestFirst });
      const plain = createHistory(history.lottery, history.draws);
      expect(history.draws).toHaveLength(60);
      expect(frequencies(history)).toEqual(frequencies(plain));
      expect(commonPairs(history)).toEqual(commonPairs(plain));
    }
  },
);
