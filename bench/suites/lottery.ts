import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { eraOn, lotteries, quickPick, seededRandom, type Ticket } from "@pfb/lottery-stats";
import type { Figure } from "../figure";
import { type CommandLine, peakMegabytes, pfb, race, scratchPath } from "../measure";

/** One way to write draws. */
interface Format {
  readonly name: string;
  readonly rows: number;
  line(draw: Ticket, index: number): string;
  /** The arguments with which awk counts each ball in `main` and each Powerball in `bonus`. */
  readonly awk?: readonly [separator: string, program: string];
  readonly megabytes?: number;
}

const ROUNDS = 3;
const MAX_BYTES = 32 * 2 ** 20;

const pad = (balls: readonly number[]): string =>
  balls.map((ball) => String(ball).padStart(2, "0")).join(" ");

const FORMATS: readonly Format[] = [
  {
    name: "bare rows",
    rows: 1_000_000,
    line: ({ numbers, bonus }) => pad([...numbers, ...bonus]),
    awk: [" ", "{ for (i = 1; i <= 5; i++) main[$i]++; bonus[$6]++ }"],
    megabytes: 1000,
  },
  {
    name: "bare rows with dashes and a +",
    rows: 1_000_000,
    line: ({ numbers, bonus }) => `${numbers.join("-")} + ${bonus}`,
    awk: ["[-+]", "{ for (i = 1; i <= 5; i++) main[$i + 0]++; bonus[$6 + 0]++ }"],
  },
  {
    name: "quoted rows",
    rows: 500_000,
    line: ({ numbers, bonus }, index) =>
      `"${index + 1}","${pad(numbers)}","${pad(bonus)}","${2 + (index % 4)}x"`,
    awk: ['","', '{ split($2, balls, " "); for (i = 1; i <= 5; i++) main[balls[i]]++; bonus[$3]++ }'],
    megabytes: 500,
  },
  {
    name: "rows with words and money",
    rows: 500_000,
    line: ({ numbers, bonus }, index) =>
      `Powerball;${index + 1};${numbers.join(";")};${bonus};$${20 + (index % 900)} Million`,
    awk: [";", "{ for (i = 3; i <= 7; i++) main[$i]++; bonus[$8]++ }"],
    megabytes: 500,
  },
  {
    name: "dated rows",
    rows: 200_000,
    line: ({ numbers, bonus }, index) =>
      `${new Date(Date.UTC(2024, 0, 3 + 7 * index)).toISOString().slice(0, 10)},${numbers},${bonus}`,
  },
  {
    name: "JSON lines",
    rows: 400_000,
    line: ({ numbers, bonus }) => JSON.stringify({ numbers, powerball: bonus[0] }),
  },
];

const AWK_REPORT = `END {
  for (n in main) print "main", n + 0, main[n]
  for (n in bonus) print "bonus", n + 0, bonus[n]
}`;

function write(name: string, text: string): string {
  const path = scratchPath(`draws-${name.replaceAll(" ", "-")}.txt`);
  writeFileSync(path, text);
  return path;
}

function stats(path: string): CommandLine {
  return pfb("lottery", "stats", path, "--json");
}

/** The lines of {@link AWK_REPORT}, in order, from the output of `stats`. */
function countsIn(stdout: string): string[] {
  const { frequency, bonusFrequency } = JSON.parse(stdout);
  const linesOf = (pool: string, rows: { number: number; count: number }[]): string[] =>
    rows.map(({ number, count }) => `${pool} ${number} ${count}`);
  return [...linesOf("main", frequency), ...linesOf("bonus", bonusFrequency)].sort();
}

function* figuresOf(
  { name, rows, line, awk, megabytes }: Format,
  draws: readonly Ticket[],
): Iterable<Figure> {
  const lines = draws.slice(0, rows).map(line);
  const [all, tenth] = [rows, rows / 10].map((count) =>
    write(`${name} ${count}`, `${lines.slice(0, count).join("\n")}\n`),
  );
  const counter: CommandLine[] = awk ? [["awk", "-F", awk[0], `${awk[1]} ${AWK_REPORT}`, all]] : [];
  const [ours, ourTenth, theirs] = race([stats(all), stats(tenth), ...counter], ROUNDS);
  assert.deepEqual(
    [ours, ourTenth].map(({ stdout }) => JSON.parse(stdout).draws),
    [rows, rows / 10],
  );
  const what = `\`stats\` on ${rows.toLocaleString("en-US")} ${name}`;
  if (theirs) {
    assert.deepEqual(countsIn(ours.stdout), theirs.stdout.trim().split("\n").sort());
    yield {
      name: `${what}, against awk counting them`,
      unit: "s",
      ours: ours.seconds,
      baseline: theirs.seconds,
      target: 6,
    };
  }
  yield {
    name: `${what}, against a tenth of them`,
    unit: "s",
    ours: ours.seconds,
    baseline: ourTenth.seconds,
    target: 12,
  };
  if (megabytes)
    yield { name: `${what}: peak memory`, unit: "MB", ours: peakMegabytes(stats(all)), target: megabytes };
}

/** The time that the slowest of several files, each past a different limit, takes to be refused. */
function slowestRefusal(): number {
  const texts = [
    " ".repeat(MAX_BYTES + 1),
    "1\n".repeat(MAX_BYTES / 2),
    "1 ".repeat(MAX_BYTES / 2),
    "[".repeat(MAX_BYTES),
    `[${"0,".repeat(MAX_BYTES / 2 - 2)}0]`,
  ];
  const times = texts.map((text) => {
    const [node, ...args] = stats(write("too large", text));
    const began = performance.now();
    const { stdout, stderr } = spawnSync(node, args, {
      encoding: "utf8",
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    assert.match(stdout + stderr, /file-too-large|limit/);
    return (performance.now() - began) / 1000;
  });
  return Math.max(...times);
}

export default function* lottery(): Iterable<Figure> {
  const options = { era: eraOn(lotteries.powerball), random: seededRandom("benchmark") };
  const draws = Array.from({ length: Math.max(...FORMATS.map(({ rows }) => rows)) }, () =>
    quickPick(options),
  );
  for (const format of FORMATS) yield* figuresOf(format, draws);
  yield {
    name: "Refusing a file that is past a limit, at the slowest",
    unit: "s",
    ours: slowestRefusal(),
    target: 1,
  };
}
