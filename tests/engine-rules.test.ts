import { playMove, redo, undo } from "@pfb/pegsolitaire";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isDeeplyFrozen, objectsIn, partsOf, thrownBy, withPart } from "./support/data";
import { forAll, games, pegsGame, playthroughs } from "./support/games";

describe.each(games)("$name", (game) => {
  const { createGame, parseGame, isPfbError } = game.engine;
  const plays = playthroughs(game);
  const anyState = fc.tuple(plays, fc.nat()).map(([{ states }, index]) => states[index % states.length]);

  test("every state and view is deeply frozen", () => {
    forAll(plays, ({ states }) => {
      expect(states.flatMap((state) => [state, ...game.views(state)]).every(isDeeplyFrozen)).toBe(true);
    });
  });

  test("every state and view is equal to itself after JSON and after structuredClone", () => {
    forAll(anyState, (state) => {
      const data = [state, ...game.views(state)];
      expect(JSON.parse(JSON.stringify(data))).toStrictEqual(data);
      expect(structuredClone(data)).toStrictEqual(data);
    });
  });

  test("the caller's objects are neither changed nor frozen", () => {
    const expectUntouched = (call, original, expected) => {
      const mine = structuredClone(original);
      const result = call(mine);
      expect(result).toStrictEqual(expected);
      expect(isDeeplyFrozen(result)).toBe(true);
      expect(mine).toStrictEqual(structuredClone(original));
      expect(objectsIn(mine).some(Object.isFrozen)).toBe(false);
    };
    forAll(plays, ({ options, steps, states }) => {
      expectUntouched(createGame, options, states[0]);
      expectUntouched(parseGame, states.at(-1), states.at(-1));
      for (const [index, step] of steps.entries()) expectUntouched(step, states[index], states[index + 1]);
    });
  });

  test("a state that is frozen only at the top is not trusted to be frozen inside", () => {
    forAll(plays, ({ steps, states }) => {
      expect(isDeeplyFrozen(steps[0](Object.freeze(structuredClone(states[0]))))).toBe(true);
    });
  });

  test("a saved game plays on exactly like the original", () => {
    forAll(plays, ({ steps, states }) => {
      for (const [index, step] of steps.entries()) {
        expect(step(parseGame(JSON.stringify(states[index])))).toStrictEqual(states[index + 1]);
      }
    });
  });

  test("going back to an earlier state undoes all that followed it", () => {
    forAll(plays, ({ options, steps, states }) => {
      expect(states[0]).toStrictEqual(createGame(options));
      expect(steps.reduce((state, step) => step(state), states[0])).toStrictEqual(states.at(-1));
    });
  });

  test("a forged save is refused", () => {
    forAll(plays, ({ states: [, afterOneMove] }) => {
      for (const forgery of game.forgeries(afterOneMove)) {
        expect(thrownBy(() => parseGame(forgery))).toMatchObject({ code: "invalid-save" });
      }
    });
  });

  test("a save with any one part replaced is refused, unless it is the whole record of another game", () => {
    forAll(fc.tuple(anyState, fc.jsonValue({ maxDepth: 1 })), ([state, junk]) => {
      for (const index of partsOf(state).keys()) {
        const damaged = withPart(state, index, junk);
        const error = thrownBy(() => parseGame(damaged));
        if (error) expect(isPfbError(error) && error.code).toMatch(/^(invalid-save|unknown-format)$/);
        else expect(parseGame(damaged)).toEqual(damaged);
      }
    });
  });

  test("the other game's save is refused by its format", () => {
    const other = games.find((candidate) => candidate !== game);
    forAll(other.options, (options) => {
      const error = thrownBy(() => parseGame(other.engine.createGame(options)));
      expect(error).toMatchObject({ code: "unknown-format" });
    });
  });

  test("playing any input throws just the refusal that checking it returns", () => {
    const typed = fc.stringMatching(/^([a-e][0-5]-[a-e][0-5]|[0-9a-d]{1,4})$/);
    forAll(
      fc.tuple(anyState, fc.array(fc.oneof(typed, fc.anything()), { minLength: 10 })),
      ([state, inputs]) => {
        for (const input of inputs) {
          const error = thrownBy(() => game.play(state, input));
          expect(isPfbError(error) ? error.toJSON() : error).toStrictEqual(game.check(state, input));
        }
      },
    );
  });
});

test("in peg solitaire, undo takes back any jump and redo makes it again", () => {
  forAll(playthroughs(pegsGame), ({ states }) => {
    for (const before of states.filter(({ status }) => status === "playing")) {
      const after = playMove(
        before,
        pegsGame.legalInput(before, () => 0.5),
      );
      expect(undo(after)).toStrictEqual({ ...before, undone: [after.jumps.at(-1)] });
      expect(redo(undo(after))).toStrictEqual(after);
    }
  });
});
