import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { boards, createGame, playMove } from "@pfb/pegsolitaire";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { inRoot } from "../scripts/steps.mjs";
import { expectAsShown, node } from "./support/examples";

const cwd = inRoot("docs/recipes");

/** Node's own loader, which knows nothing of the aliases that give other tests the source. */
const load = createRequire(`${cwd}/dist/`);

// Compiling is the type check: any error fails every recipe.
beforeAll(() => {
  node([inRoot("node_modules/typescript/bin/tsc")], { cwd });
});

test.each(["redux", "worker"])("the %s recipe prints what it shows", (recipe) => {
  expectAsShown(readFileSync(`${cwd}/${recipe}/main.ts`, "utf8"), node([`dist/${recipe}/main.js`], { cwd }));
});

test("a cancelled search gives null, and the next one is answered", async () => {
  const solver = new (load("./worker/background-solver.js").BackgroundSolver)(boards.wiegleb);
  onTestFinished(() => solver.close());
  const long = solver.solve(boards.wiegleb);
  solver.cancel();
  expect(await long).toBeNull();

  const rows = boards.wiegleb.rows.map((row) => row.replaceAll("@", "-")).with(4, "-@@-@----");
  const board = { ...boards.wiegleb, rows };
  const { jumps } = await solver.solve(board);
  expect(jumps.reduce(playMove, createGame({ board })).status).toBe("won");
});

describe("the server", () => {
  let server: ChildProcess;
  let origin: string;
  beforeAll(async () => {
    const env = { ...process.env, PORT: "0" };
    server = spawn(process.execPath, ["dist/server/server.js"], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    [origin] = await once(createInterface(server.stdout), "line");
  });
  afterAll(() => server.kill());

  async function post(path) {
    const response = await fetch(origin + path, { method: "POST" });
    return { status: response.status, ...(await response.json()) };
  }

  test("sends the answer only once the game is over", async () => {
    let reply = await post("/games");
    for (let turn = 0; turn < 10; turn++) {
      expect(Object.keys(reply).sort()).toEqual(["id", "status", "view"]);
      expect(reply.view).toEqual({
        rules: expect.anything(),
        turns: expect.anything(),
        status: "playing",
        answer: null,
      });
      reply = await post(`/games/${reply.id}/guesses/000`);
    }
    expect(reply.view).toMatchObject({ status: "lost", answer: expect.stringMatching(/^\d{3}$/) });
  });

  test("refuses a bad guess at no cost, and an unknown game", async () => {
    const { id } = await post("/games");
    expect(await post(`/games/${id}/guesses/4a2`)).toMatchObject({
      status: 422,
      error: { code: "malformed-guess" },
    });
    expect((await post(`/games/${id}/guesses/123`)).view.turns).toHaveLength(1);
    expect(await post("/games/none/guesses/123")).toMatchObject({ status: 404 });
  });

  test("has a daily game that depends on the key as well as the date", () => {
    const { privateDailyGame } = load("./server/daily.js");
    const secrets = (key) => ["2026-01-01", "2026-01-02"].map((date) => privateDailyGame(date, key).secret);
    expect(secrets("one")).toEqual(secrets("one"));
    expect(new Set([...secrets("one"), ...secrets("two")]).size).toBe(4);
  });
});

test.each([
  ["Vitest", [inRoot("node_modules/vitest/vitest.mjs"), "run", "--reporter=json", "testing/stub.test.ts"], 4],
  [
    "Jest",
    ["node_modules/jest/bin/jest.js", "--no-watchman", "--json", "--runTestsByPath", "testing/stub.test.cjs"],
    2,
  ],
])("the stubbed tests pass under %s", (_, args, numPassedTests) => {
  const report = node(args, { cwd });
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests });
});

test("the simulation wins every game, in about as many guesses as the solver proved", () => {
  const { wins, meanGuesses, exactMean } = JSON.parse(node(["dist/simulation/main.js", "20000"], { cwd }));
  expect(wins).toBe(20_000);
  expect(meanGuesses).toBeCloseTo(exactMean, 1);
});
