import { configureStore, createSlice } from "@reduxjs/toolkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { forAll, games, playthroughs } from "./support/games";

afterEach(() => vi.restoreAllMocks());

/** The engine is handed an Immer draft in each. They differ in what becomes of its result. */
const styles = [
  { style: "is the slice", wrap: (game) => game, reduce: (draft, step) => step(draft) },
  {
    style: "is assigned to a field",
    wrap: (game) => ({ game }),
    reduce: (draft, step) => {
      draft.game = step(draft.game);
    },
  },
  {
    style: "is spread into a new state",
    wrap: (game) => ({ game }),
    reduce: (draft, step) => ({ ...draft, game: step(draft.game) }),
  },
];

describe.each(games)("$name in a Redux Toolkit store", (game) => {
  test.each(styles)("plays as it does outside, when the game $style", ({ wrap, reduce }) => {
    // This is where the store's own checks report state that was changed or cannot be serialised.
    const complaints = vi.spyOn(console, "error");
    forAll(playthroughs(game), ({ steps, states }) => {
      const { reducer, actions } = createSlice({
        name: "game",
        initialState: wrap(states[0]),
        reducers: { stepped: (draft, { payload }) => reduce(draft, steps[payload]) },
      });
      const store = configureStore({ reducer });
      for (const index of steps.keys()) {
        store.dispatch(actions.stepped(index));
        expect(store.getState()).toStrictEqual(wrap(states[index + 1]));
      }
    });
    expect(complaints).not.toHaveBeenCalled();
  });

  test("its views and parseGame take a draft too, and what they give outlives it", () => {
    const read = (state) => [game.engine.parseGame(state), ...game.views(state)];
    forAll(playthroughs(game), ({ states }) => {
      const { reducer, actions } = createSlice({
        name: "game",
        initialState: { game: states.at(-1) },
        reducers: { looked: (draft) => ({ seen: read(draft.game) }) },
      });
      expect(reducer(undefined, actions.looked())).toStrictEqual({ seen: read(states.at(-1)) });
    });
  });
});
