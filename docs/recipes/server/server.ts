import { randomInt, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { checkGuess, createGame, type Game, playerView, playGuess } from "@pfb/bagels";

type Reply = readonly [status: number, body: object];

/** A real server would keep these in a database, as JSON, and let them expire. */
const games = new Map<string, Game>();

/** Unlike a seed or `Math.random`, this cannot be worked out from earlier games. */
const random = (): number => randomInt(2 ** 32) / 2 ** 32;

function start(): Reply {
  const id = randomUUID();
  const game = createGame({ random, rules: { maxGuesses: 10 } });
  games.set(id, game);
  return [201, { id, view: playerView(game) }];
}

function guess(id: string, game: Game, text: string): Reply {
  const refusal = checkGuess(game, text);
  if (refusal) return [422, { error: refusal }];
  const next = playGuess(game, text);
  games.set(id, next);
  return [200, { id, view: playerView(next) }];
}

function route(request: string): Reply {
  if (request === "POST /games") return start();
  const [, id = "", text = ""] = /^POST \/games\/([\w-]+)\/guesses\/(.*)$/.exec(request) ?? [];
  const game = games.get(id);
  return game ? guess(id, game, text) : [404, { error: { code: "not-found" } }];
}

const server = createServer((request, response) => {
  const [status, body] = route(`${request.method} ${request.url}`);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});

server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
