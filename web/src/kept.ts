// The games that the browser keeps, each under a key of its own, until somebody deletes them.

import type { Journal } from "#wasm";
import { type Check, hasFields, isFlag, isNumber, isOneOf, isRecord, isText, orMissing } from "./checks";
import { freshId, keysFrom, read, remove, write } from "./storage";

const KEY = "game.";
/** A clock changes every second, so it is not stored with its game. */
const CLOCK_KEY = "clock.";

export interface KeptGame {
  /** The text that `save` writes in a terminal. */
  save: string;
  /** What brings back undo and the moves so far. */
  journal?: Journal;
  /** The route that plays it. */
  route: "game" | "console";
  isOver?: boolean;
  /** The id of the quiz that it was made as, in this browser. */
  quiz?: string;
}

export interface Entry extends KeptGame {
  /** Whether it has branched off a game that went on in another tab. */
  isCopy?: boolean;
  changed: number;
  /** Differs with every write, so that a tab can tell when another has written. */
  stamp: string;
}

const isEntry = hasFields<Entry>({
  save: isText,
  // The program checks the rest, and does without a journal that it cannot follow.
  journal: orMissing((value): value is Journal => isRecord(value)),
  route: isOneOf(["game", "console"]),
  isOver: orMissing(isFlag),
  quiz: orMissing(isText),
  isCopy: orMissing(isFlag),
  changed: isNumber,
  stamp: isText,
});

/** The newest first. */
export function keptGames(): (Entry & { id: string })[] {
  const games = keysFrom(KEY).flatMap((key) => {
    const entry = read(key, isEntry);
    return entry ? [{ ...entry, id: key.slice(KEY.length) }] : [];
  });
  return games.sort((one, other) => other.changed - one.changed);
}

/** Returns what undoes it. */
export function forgetGame(id: string): () => void {
  const restoreGame = remove(KEY + id);
  const restoreClock = remove(CLOCK_KEY + id);
  return () => {
    restoreGame();
    restoreClock();
  };
}

/** One tab's hold on a kept game. */
export class Keeper {
  id: string;
  /** The game as it was when this tab took it up. */
  readonly found: KeptGame | undefined;
  #stamp: string | undefined;
  #isCopy: boolean | undefined;

  constructor(id = freshId()) {
    const entry = read(KEY + id, isEntry);
    this.id = id;
    this.found = entry;
    this.#stamp = entry?.stamp;
    this.#isCopy = entry?.isCopy;
  }

  /** If another tab has changed the game meanwhile, that stays, and this one goes on under a new id. */
  keep(game: KeptGame): "kept" | "copied" {
    const stored = read(KEY + this.id, isEntry);
    const isOvertaken = stored !== undefined && stored.stamp !== this.#stamp;
    if (isOvertaken) {
      this.id = freshId();
      this.#isCopy = true;
    }
    this.#stamp = freshId();
    const entry: Entry = { ...game, isCopy: this.#isCopy, changed: Date.now(), stamp: this.#stamp };
    write(KEY + this.id, entry);
    return isOvertaken ? "copied" : "kept";
  }

  /** Leaves the game as it was last kept. What is kept from now on is another. */
  moveOn(): void {
    this.id = freshId();
    this.#isCopy = undefined;
  }

  clock<Reading>(check: Check<Reading>): Reading | undefined {
    return read(CLOCK_KEY + this.id, check);
  }

  keepClock(reading: unknown): void {
    write(CLOCK_KEY + this.id, reading);
  }
}
