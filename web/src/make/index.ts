// Making, printing and sharing a quiz: the routes, and the games that were made here.

import { iconButton, showProblem } from "../controls";
import { takeDroppedFiles } from "../files";
import { drawing } from "../icons";
import { offerGame } from "../opening";
import { thumbnail } from "../pictures";
import { causeOf } from "../program";
import { go, rename, type Screen } from "../router";
import { tile } from "../tile";
import { t } from "../words";
import { boardStep } from "./board-step";
import { Draft, drafts } from "./draft";
import { fragmentOf, goToStep } from "./frame";
import { offerIn } from "./link";
import { addList } from "./lists";
import { playStep, quizNote } from "./play-step";
import { questionsStep, takeDroppedFile } from "./questions-step";
import type { Quiz } from "./quiz";

/** `#make` takes up the list that has no board yet, or begins one. `#make/ID/STEP` is a step of one quiz. */
export const makeScreen: Screen = (visit) => {
  const [, id, step] = /^\/(\w+)\/(\w+)$/.exec(visit.rest) ?? [];
  const draft = id ? Draft.of(id) : (drafts().find(({ quiz }) => !quiz.board) ?? Draft.of());
  const hasOnlyTyped = draft.quiz.rows.length === 0 && draft.quiz.typed.trim() !== "";
  const isBegun = draft.isStored && !hasOnlyTyped;
  takeDroppedFiles(visit.signal, (file) => takeDroppedFile(draft, file));
  if (isBegun && step === "board") {
    boardStep(visit, draft);
  } else if (isBegun && step === "play") {
    playStep(visit, draft);
  } else {
    rename(fragmentOf(draft, "questions"));
    questionsStep(visit, draft);
  }
};

/** Begins a quiz with a file, and says whether it was a list. If not, nothing happens. */
export async function makeFromList(
  bytes: Uint8Array,
  fileName: string,
  signal: AbortSignal,
): Promise<boolean> {
  const draft = Draft.of();
  const refusal = await addList(draft, { bytes, fileName }, signal);
  if (refusal === undefined) goToStep(draft, "questions");
  return refusal === undefined;
}

/** `#board/…`: a shared link. */
export const sharedScreen: Screen = async ({ root, rest, signal }) => {
  root.className = "meadow";
  try {
    offerGame(await offerIn(rest, signal), { replace: true });
  } catch (error) {
    go("games", { replace: true });
    showProblem(t("cannot-open"), causeOf(error));
  }
};

function hasWork({ board, rows, typed, list }: Quiz): boolean {
  return board !== null || rows.length > 0 || typed !== "" || list !== null;
}

/** The games that were made or begun here, for the first screen. */
export function madeTiles(signal: AbortSignal): HTMLElement[] {
  const madeTile = (draft: Draft, index: number) => {
    const { board, rows, settings, isCurrent } = draft.quiz;
    const title = board?.title ?? (settings.title || t("unfinished-quiz"));
    const change = () => goToStep(draft, board ? "play" : "questions");
    const note = board ? quizNote(draft.quiz) : t("unfinished-note", { questions: rows.length });
    return tile({
      title,
      note: [note],
      cover: board ? thumbnail(signal, board.file) : drawing("card"),
      hue: index + 4,
      open:
        board && isCurrent
          ? () => offerGame({ board: board.file, players: settings.teams, quiz: draft.id })
          : change,
      actions: board ? [iconButton("edit", t("change-game", { title }), change)] : [],
      remove: () => draft.remove(),
    });
  };
  return drafts()
    .filter(({ quiz }) => hasWork(quiz))
    .map(madeTile);
}
