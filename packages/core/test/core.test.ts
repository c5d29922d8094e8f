import { frozen, isPfbError, Meter, PfbError, quote, seededRandom } from "@pfb/core";
import { expect, test, vi } from "vitest";

// A seed is a promise: these values never change.
test("golden seed", () => {
  const random = seededRandom(42);
  expect([random(), random(), random()]).toEqual([
    0.8502275211070025, 0.5436843448493304, 0.21100977114011943,
  ]);
});

test.each([undefined, null, Number.NaN, {}])("%s is no seed", (seed) => {
  expect(() => seededRandom(seed)).toThrow(expect.objectContaining({ code: "invalid-seed" }));
});

test("freezing shares what is deeply frozen and copies the rest", () => {
  const deep = Object.freeze({ list: Object.freeze([1]) });
  const shallow = Object.freeze({ list: [1] });
  const result = frozen({ deep, shallow });
  expect(result.deep).toBe(deep);
  expect(result.shallow).toEqual(shallow);
  expect([Object.isFrozen(result.shallow.list), Object.isFrozen(shallow.list)]).toEqual([true, false]);
});

test("an error is recognised, and keeps its refusal through JSON", () => {
  const refusal = { code: "no-peg", message: "No peg.", details: { hole: "d4" } };
  const error = new PfbError(refusal);
  expect([error, refusal, new Error(), null].map(isPfbError)).toEqual([true, false, false, false]);
  expect(JSON.parse(JSON.stringify(error))).toEqual(refusal);
});

test("a quotation is short and has no control characters", () => {
  expect(quote("\u001b[2J")).toBe('"\\u{1b}[2J"');
  expect(quote("x".repeat(1000))).toHaveLength(43);
});

test("a meter allows exactly its budget, and reports on the way", () => {
  const onProgress = vi.fn();
  const meter = new Meter({ budget: 25, onProgress }, 10);
  while (meter.spend(1));
  expect(meter.outcome(false)).toEqual({ proven: false, stoppedBy: "budget", nodes: 25 });
  expect(onProgress.mock.calls.map(([{ nodes }]) => nodes)).toEqual(expect.arrayContaining([10, 20]));
});

test.each([-1, Number.NaN, "5"])("a budget of %j is refused", (budget) => {
  expect(() => new Meter({ budget }, 1)).toThrow(expect.objectContaining({ code: "invalid-option" }));
});
