import { boards, createGame, formatBoard, legalMoves, playMove, seededRandom } from "@pfb/pegsolitaire";

/** Positions from random English games, each stopped after 0 to 24 jumps or when it is stuck. */
export function randomEnglishPositions(count: number): string[] {
  const random = seededRandom("hints");
  const below = (limit: number): number => Math.floor(random() * limit);
  return Array.from({ length: count }, () => {
    let game = createGame({ board: boards.english });
    for (let jumps = below(25); jumps > 0 && game.status === "playing"; jumps--) {
      const moves = legalMoves(game);
      game = playMove(game, moves[below(moves.length)]);
    }
    return formatBoard(game.board);
  });
}
