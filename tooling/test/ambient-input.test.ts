import ts from "typescript";
import { expect, test } from "vitest";
import { ambientInputs } from "../checks/ambient-input";

const found = (code) =>
  ambientInputs(ts.createSourceFile("engine.ts", code, ts.ScriptTarget.Latest, true)).map((node) =>
    node.getText(),
  );

test.each([
  "Math.random",
  "Date.now",
  "new Date()",
  "Date()",
  "new Date(2024, 1, 30)",
  "day.getDay()",
  "console.log",
  "process.env",
  'globalThis["process"]',
  "fetch(url)",
  "count.toLocaleString()",
  "count.toLocaleString(undefined, options)",
  'name.localeCompare("b")',
  "new Intl.NumberFormat()",
])("%s is ambient input", (code) => {
  expect(found(`function engine() { return use(${code}); }`)).toEqual([code]);
});

test.each([
  "Math.floor(random() * 10)",
  "new Date(text).getUTCDate()",
  'count.toLocaleString("en-US")',
  'new Intl.NumberFormat("en-US").format(count)',
  '"Pass Math.random" // or Date.now()',
])("%s is not", (code) => {
  expect(found(code)).toEqual([]);
});
