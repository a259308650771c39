// The ways into a game: a board to seat players at, or a file.

import { largestFile, readFile } from "#wasm";
import { showProblem } from "./controls";
import { bytesOf, type Offer } from "./files";
import { Keeper } from "./kept";
import { causeOf } from "./program";
import { go } from "./router";
import { language, t } from "./words";

/** Goes on to ask who plays. With `replace`, Back skips the screen that is shown now. */
export function offerGame(offer: Offer, { replace = false } = {}): void {
  go("new", { replace, state: offer });
}

/** Opens a board file or a save. */
export async function openFile(file: File): Promise<void> {
  try {
    const opened = readFile(file.name, await bytesOf(file, largestFile()), language());
    if (opened.kind === "board") {
      offerGame({ board: opened.text });
    } else {
      const route = opened.hasPlayers ? "game" : "console";
      const keeper = new Keeper();
      keeper.keep({ save: opened.text, route, underWay: opened.underWay });
      go(`${route}/${keeper.id}`);
    }
  } catch (error) {
    showProblem(t("cannot-open"), causeOf(error));
  }
}
