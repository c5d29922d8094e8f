import {
  boards,
  checkMove,
  createGame,
  formatBoard,
  formatJump,
  legalMoves,
  parseBoard,
  parseGame,
  playMove,
  redo,
  undo,
} from "@pfb/pegsolitaire";
import { expect, test } from "vitest";

const refusal = (code: string) => expect.objectContaining({ code });
const gameOn = (text: string, finish?: string) => createGame({ board: parseBoard(text), finish });
const english = createGame({ board: boards.english });

test("the English board has the known numbers of games of 1 to 6 jumps", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  const walk = (game) => {
    const jumps = legalMoves(game);
    counts[game.jumps.length] += jumps.length;
    if (game.jumps.length < 5) for (const jump of jumps) walk(playMove(game, jump));
  };
  walk(english);
  expect(counts).toEqual([4, 12, 60, 400, 2960, 24600]);
});

test.each([
  "d2-d4",
  " D2 - D4 ",
  "d2 d4",
  "d2d4",
  { from: "d2", to: "d4" },
  { row: 1, column: 3, direction: "down" },
])("%j is the same jump", (move) => {
  expect(playMove(english, move).jumps).toEqual([{ from: "d2", over: "d3", to: "d4", direction: "down" }]);
});

test.each([
  ["", "malformed-move"],
  ["d2", "malformed-move"],
  [null, "malformed-move"],
  [{ row: 1.5, column: 3, direction: "down" }, "malformed-move"],
  ["a1-c1", "no-such-hole"],
  ["z9-z7", "no-such-hole"],
  [{ row: -1, column: 3, direction: "down" }, "no-such-hole"],
  ["d4-d2", "no-peg"],
  ["d3-d4", "not-a-jump"],
  ["d2-d2", "not-a-jump"],
  ["c3-e5", "not-a-jump"],
  [{ row: 2, column: 2, direction: "down-right" }, "invalid-direction"],
  [{ row: 0, column: 3, direction: "up" }, "off-board"],
  ["d2-b2", "off-board"],
  ["d3-d5", "nothing-to-jump"],
  ["d1-d3", "occupied"],
])("%j is refused as %s", (move, code) => {
  expect(checkMove(english, move)?.code).toBe(code);
  expect(() => playMove(english, move)).toThrow(refusal(code));
});

test.each([
  ["@-@", "stuck"],
  ["#@@/-##", "stuck"],
  ["@#@-", "stuck"],
  ["@--/-@-/---", "stuck"],
  ["@", "won"],
  ["@@-", "playing"],
])("%s is %s from the start", (text, status) => {
  expect(gameOn(text).status).toBe(status);
});

test("no jump starts from an empty hole", () => {
  expect(legalMoves(gameOn("-@-@"), "a1")).toEqual([]);
  expect(legalMoves(english, "D2").map(formatJump)).toEqual(["d2-d4"]);
});

test("a board without pegs cannot be played", () => {
  expect(() => gameOn("-")).toThrow(refusal("no-pegs"));
});

test("on the triangular lattice pegs jump six ways", () => {
  const board = parseBoard("-#-##/#@@##/-@@@-/##@@#/##-#-", { lattice: "triangular" });
  expect(legalMoves(createGame({ board }), "c3").map(({ to, direction }) => `${to} ${direction}`)).toEqual([
    "a1 up-left",
    "c1 up-right",
    "a3 left",
    "e3 right",
    "c5 down-left",
    "e5 down-right",
  ]);
});

test("the last peg wins only on the finish, if there is one", () => {
  expect(playMove(gameOn("-@@-", "D1"), "b1-d1")).toMatchObject({ status: "won", finish: "d1" });
  expect(playMove(gameOn("-@@-", "d1"), "c1-a1").status).toBe("stuck");
  expect(() => gameOn("-@@-", "e1")).toThrow(refusal("no-such-hole"));
});

test("undo and redo walk the game, and a new jump forgets what was undone", () => {
  const won = ["b1-d1", "e1-c1"].reduce(playMove, gameOn("-@@-@"));
  const start = undo(undo(won));
  expect(checkMove(won, "c1-a1")?.code).toBe("game-over");
  expect([formatBoard(start.board), start.status]).toEqual(["-@@-@", "playing"]);
  expect(redo(redo(start))).toEqual(won);
  expect(() => undo(start)).toThrow(refusal("nothing-to-undo"));
  expect(() => redo(playMove(start, "c1-a1"))).toThrow(refusal("nothing-to-redo"));
});

test("a game stored in format 1 opens", () => {
  const stored = `{"format":"pfb.pegsolitaire/1","start":{"lattice":"square","rows":["-@@-@"]},
    "board":{"lattice":"square","rows":["---@@"]},"finish":"c1","jumps":[{"from":"b1","over":"c1","to":"d1","direction":"right"}],
    "undone":[{"from":"e1","over":"d1","to":"c1","direction":"left"}],"status":"playing"}`;
  expect(redo(parseGame(stored)).status).toBe("won");
});
