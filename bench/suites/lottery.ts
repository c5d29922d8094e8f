import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { eraOn, lotteries, quickPick, seededRandom } from "@pfb/lottery-stats";
import type { Figure } from "../figure";
import { type CommandLine, peakMegabytes, pfb, race, scratchPath } from "../measure";

const DRAWS = 1_000_000;

/** Counts each main ball and each Powerball, and prints the counts in order. */
const AWK_COUNT = `{ for (i = 1; i <= 5; i++) main[$i]++; bonus[$6]++ }
  END {
    for (n = 1; n <= 69; n++) print main[sprintf("%02d", n)]
    for (n = 1; n <= 26; n++) print bonus[sprintf("%02d", n)]
  }`;

function randomLines(count: number): string[] {
  const options = { era: eraOn(lotteries.powerball), random: seededRandom("benchmark") };
  return Array.from({ length: count }, () => {
    const { numbers, bonus } = quickPick(options);
    return `${[...numbers, ...bonus].map((ball) => String(ball).padStart(2, "0")).join(" ")}\n`;
  });
}

function writeDraws(lines: readonly string[]): string {
  const path = scratchPath(`draws-${lines.length}.txt`);
  writeFileSync(path, lines.join(""));
  return path;
}

function stats(path: string): CommandLine {
  return pfb("lottery", "stats", path, "--json");
}

export default function* lottery(): Iterable<Figure> {
  const lines = randomLines(DRAWS);
  const [all, tenth] = [lines, lines.slice(0, DRAWS / 10)].map(writeDraws);
  const [ours, awk, ourTenth] = race([stats(all), ["awk", AWK_COUNT, all], stats(tenth)], 5);

  const { draws, frequency, bonusFrequency } = JSON.parse(ours.stdout);
  const counts = [...frequency, ...bonusFrequency].map(({ count }) => count);
  assert.deepEqual(counts, awk.stdout.trim().split("\n").map(Number));
  assert.deepEqual([draws, JSON.parse(ourTenth.stdout).draws], [DRAWS, DRAWS / 10]);

  const name = "`stats` on a million undated draws";
  yield {
    name: `${name}, against awk counting them`,
    unit: "s",
    ours: ours.seconds,
    baseline: awk.seconds,
    target: 6,
  };
  yield {
    name: `${name}, against 100,000`,
    unit: "s",
    ours: ours.seconds,
    baseline: ourTenth.seconds,
    target: 12,
  };
  yield { name: `${name}: peak memory`, unit: "MB", ours: peakMegabytes(stats(all)), target: 1000 };
}
