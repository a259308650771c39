// What a worker can be asked to do: any function of the binding, and a rehearsal.

import { aboutBoard, Game, seatsFor } from "#wasm";

export * from "#wasm";

/** A browser compiles each function at its first call, once for all threads. This spares the first taps that wait. */
export function rehearse(board: string, language: string): void {
  const entrants = [{ name: "", level: null }];
  aboutBoard(board, language);
  seatsFor(entrants, language);
  const game = new Game({ game: "goose", board, entrants }, 0, language);
  game.opening();
  game.tap("throw");
  game.kept();
  game.free();
}
