import { createGame, seededRandom } from "@pfb/bagels";
import { createStore, guessed, type Storage, started } from "./store.js";

// In a browser, pass localStorage.
const saved = new Map<string, string>();
const storage: Storage = {
  getItem: (key) => saved.get(key) ?? null,
  setItem: (key, value) => saved.set(key, value),
};

const store = createStore(storage);
store.dispatch(started(createGame({ random: seededRandom(42) })));
store.dispatch(guessed("123"));
store.dispatch(guessed("12"));
console.log(store.getState().refusal?.code); // => malformed-guess

const reloaded = createStore(storage);
console.log(reloaded.getState().game?.turns[0]?.guess); // => 123

// A player who edits the save into a win loses the game instead.
saved.set("bagels", JSON.stringify({ ...reloaded.getState().game, status: "won" }));
console.log(createStore(storage).getState().game); // => null
