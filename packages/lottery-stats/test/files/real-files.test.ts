import { existsSync, readFileSync } from "node:fs";
import { parseLottery } from "@pfb/lottery-stats";
import { formatHistory, parseHistory, readHistory } from "@pfb/lottery-stats/files";
import { expect, test } from "vitest";

// Publishers' files are not ours to ship, so they are kept beside the repository. The command line's tests check
// their statistics against the known answers.
const folder = new URL("../../../../../shared/lottery/", import.meta.url);
const isPresent = existsSync(folder);

if (!isPresent) console.warn(`The publishers' files were skipped, as there is no ${folder.pathname}.`);

const GAPS = "2017-06-10, 2021-04-28, 2022-03-12, 2022-04-09, 2022-11-07";

test.skipIf(!isPresent).each([
  ["pbnumbers.txt", ["rule-change"]],
  ["ny-powerball.csv", [`2014-06-28, ${GAPS}`]],
  ["ny-powerball-unsorted.csv", [`2014-06-28, ${GAPS}`]],
  ["ny-powerball.json", [GAPS]],
  ["powerball.xlsx", [GAPS]],
  ["ny-megamillions.csv", ["2007-12-25, 2009-12-25, 2013-10-18"]],
  ["texas-powerball.csv", []],
  ["texas-megamillions.csv", []],
  ["winnums-text.txt", []],
  ["uk-euromillions.csv", []],
  ["fr-euromillions.csv", []],
  ["canada-649.csv", Array(74).fill("skipped-row")],
])("%s is warned of for its known oddities alone, and survives formatHistory", async (name, oddities) => {
  const options = name.includes("649") ? { lottery: parseLottery("6/49+1/49"), skipInvalid: true } : {};
  const { history, warnings } = await readHistory(readFileSync(new URL(name, folder)), options);
  expect(warnings.map(({ code, details }) => details.dates ?? code)).toEqual(oddities);
  expect(parseHistory(formatHistory(history)).history).toEqual(history);
});
