import assert from "node:assert/strict";
import type { Figure } from "../figure";
import { pfb, race } from "../measure";

export default function* startUp(): Iterable<Figure> {
  const [ours, node] = race(
    [pfb("bagels", "--json", "--seed", "42"), [process.execPath, "-e", "0"]],
    41,
    "841\n",
  );
  assert.match(ours.stdout, /"status":"won"/);
  yield {
    name: "A one-guess `pfb bagels --json`, against `node -e 0`",
    unit: "ms",
    ours: ours.seconds * 1000,
    baseline: node.seconds * 1000,
    target: 2,
  };
}
