// The games that the browser keeps, each under a key of its own.

import type { Journal } from "#wasm";
import { freshId, keysFrom, read, remove, write } from "./storage";

const KEY = "game.";
/** Of the games that are over or not begun, which only a reload or Forward leads back to. */
const MOST_IDLE = 8;

export interface KeptGame {
  /** The text that `save` writes in a terminal. */
  save: string;
  /** What brings back undo and the moves so far. */
  journal?: Journal;
  /** The route that plays it. */
  route: "game" | "console";
  underWay: boolean;
}

interface Entry extends KeptGame {
  changed: number;
  /** Differs with every write, so that a tab can tell when another has written. */
  stamp: string;
}

function entryOf(id: string): Entry | undefined {
  const entry = read<Entry>(KEY + id);
  return typeof entry?.save === "string" ? entry : undefined;
}

/** The newest first. */
export function keptGames(): (Entry & { id: string })[] {
  const games = keysFrom(KEY).flatMap((key) => {
    const id = key.slice(KEY.length);
    const entry = entryOf(id);
    return entry ? [{ ...entry, id }] : [];
  });
  return games.sort((one, other) => other.changed - one.changed);
}

/** Returns what undoes it. */
export function forgetGame(id: string): () => void {
  const entry = entryOf(id);
  remove(KEY + id);
  return () => write(KEY + id, entry);
}

/** One tab's hold on a kept game. */
export class Keeper {
  id: string;
  /** The game as it was when this tab took it up. */
  readonly found: KeptGame | undefined;
  #stamp: string | undefined;

  constructor(id = freshId()) {
    const entry = entryOf(id);
    this.id = id;
    this.found = entry;
    this.#stamp = entry?.stamp;
  }

  /** If another tab has changed the game meanwhile, that stays, and this one goes on under a new id. */
  keep(game: KeptGame): "kept" | "copied" {
    const stored = entryOf(this.id);
    const isOvertaken = stored !== undefined && stored.stamp !== this.#stamp;
    if (isOvertaken) this.id = freshId();
    if (!stored) forgetIdleGames();
    this.#stamp = freshId();
    write(KEY + this.id, { ...game, changed: Date.now(), stamp: this.#stamp } satisfies Entry);
    return isOvertaken ? "copied" : "kept";
  }
}

function forgetIdleGames(): void {
  const idle = keptGames().filter((game) => !game.underWay);
  for (const game of idle.slice(MOST_IDLE)) forgetGame(game.id);
}
