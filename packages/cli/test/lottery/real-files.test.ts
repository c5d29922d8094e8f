import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { run } from "../support/run";

/** Real files belong to their publishers, so they are kept beside the repository and not in it. */
const FOLDER = fileURLToPath(new URL("../../../../../shared/lottery", import.meta.url));
const isPresent = existsSync(FOLDER);
const answers = isPresent ? JSON.parse(readFileSync(join(FOLDER, "expected.json"), "utf8")) : {};

if (!isPresent) console.warn(`The real lottery files were skipped, as there is no ${FOLDER}.`);

async function json(command, name) {
  const { game } = answers[name];
  const flags = game.includes("/") ? ["--game", game, "--skip-invalid"] : [];
  return (await run(["lottery", command, join(FOLDER, name), "--json", ...flags])).json();
}

describe.each(Object.keys(answers))("%s", (name) => {
  const { mainRange, bonusRange, fairness, ...tables } = answers[name];

  test("has the known tables", async () => {
    expect(await json("stats", name)).toMatchObject(tables);
  });

  if (!fairness) return;
  test("has the known tests of fairness", async () => {
    const near = ({ statistic, df, p }) => ({
      statistic: expect.closeTo(statistic, 6),
      df,
      p: expect.closeTo(p, 8),
    });
    const eras = fairness.eras.map((era) => ({ ...era, main: near(era.main), bonus: near(era.bonus) }));
    expect((await json("fairness", name)).eras).toMatchObject(eras);
  });
});

test.runIf(isPresent)(
  "the main balls of the undated textbook file are fair, and 62 and 69 its hottest",
  async () => {
    const { frequency } = await json("stats", "pbnumbers.txt");
    expect(frequency.sort((a, b) => b.z - a.z).slice(0, 2)).toMatchObject([{ number: 62 }, { number: 69 }]);
    const { eras } = await json("fairness", "pbnumbers.txt");
    expect(eras.map(({ mainRange, main }) => [mainRange, main.p > 0.05])).toEqual([
      [59, true],
      [69, true],
    ]);
  },
);
