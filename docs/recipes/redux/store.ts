import { checkGuess, type Game, isPfbError, parseGame, playGuess, type Refusal } from "@pfb/bagels";
import { configureStore, createSlice, type PayloadAction, type Store } from "@reduxjs/toolkit";

export interface State {
  readonly game: Game | null;
  /** Why the last guess was not played, to show beside the input. */
  readonly refusal: Refusal | null;
}

/** The part of `localStorage` that is needed. */
export interface Storage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const SAVE_KEY = "bagels";

const slice = createSlice({
  name: "bagels",
  initialState: (): State => ({ game: null, refusal: null }),
  reducers: {
    // A reducer must be repeatable, so the secret is drawn outside it and the new game arrives whole.
    started: (_, { payload }: PayloadAction<Game>): State => ({ game: payload, refusal: null }),
    guessed(state, { payload }: PayloadAction<string>): State {
      if (!state.game) return state;
      const refusal = checkGuess(state.game, payload);
      return refusal ? { ...state, refusal } : { game: playGuess(state.game, payload), refusal: null };
    },
  },
});

export const { started, guessed } = slice.actions;

/** The saved game, or `null` if there is none or it was damaged. */
function restore(storage: Storage): Game | null {
  try {
    return parseGame(storage.getItem(SAVE_KEY));
  } catch (error) {
    if (isPfbError(error)) return null;
    throw error;
  }
}

/** A store that starts from the saved game, and saves after every action. */
export function createStore(storage: Storage): Store<State> {
  const store = configureStore({
    reducer: slice.reducer,
    preloadedState: { game: restore(storage), refusal: null },
  });
  store.subscribe(() => storage.setItem(SAVE_KEY, JSON.stringify(store.getState().game)));
  return store;
}
