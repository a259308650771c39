// The ways into a game: a board to seat players at, or a file.

import { largestFile, readFile } from "#wasm";
import { showProblem } from "./controls";
import { bytesOf, type Offer } from "./files";
import { Keeper } from "./kept";
import { makeFromList } from "./make";
import { causeOf } from "./program";
import { go } from "./router";
import { language, t } from "./words";

/** Goes on to ask who plays. With `replace`, Back skips the screen that is shown now. */
export function offerGame(offer: Offer, { replace = false } = {}): void {
  go("new", { replace, state: offer });
}

/** Opens a board file, a save or a list of questions. */
export async function openFile(file: File, signal: AbortSignal): Promise<void> {
  try {
    const bytes = await bytesOf(file, largestFile());
    if (signal.aborted) return;
    const opened = readFile(file.name, bytes, language());
    if (opened.kind === "board") {
      offerGame({ board: opened.text });
    } else if (opened.kind === "save") {
      const route = opened.hasPlayers ? "game" : "console";
      const keeper = new Keeper();
      keeper.keep({ save: opened.text, route, isOver: opened.isOver });
      go(`${route}/${keeper.id}`);
    } else if (file.type.startsWith("image/")) {
      refuse("is-a-picture", file);
    } else if (!(await makeFromList(bytes, file.name, signal))) {
      refuse("is-no-game", file);
    }
  } catch (error) {
    showProblem(t("cannot-open"), causeOf(error));
  }
}

function refuse(cause: "is-a-picture" | "is-no-game", file: File): void {
  showProblem(t("cannot-open"), `${t(cause, { file: file.name })} ${t("what-opens")}`);
}
