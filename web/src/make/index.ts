// Making, printing and sharing a quiz: the routes, and the games that were made here.

import { iconButton, showProblem, toast } from "../controls";
import { offerGame } from "../opening";
import { thumbnail } from "../pictures";
import { causeOf } from "../program";
import { go, redraw, rename, type Screen } from "../router";
import { tile } from "../tile";
import { t } from "../words";
import { boardStep } from "./board-step";
import { Draft, drafts } from "./draft";
import { fragmentOf } from "./frame";
import { offerIn } from "./link";
import { playStep } from "./play-step";
import { questionsStep } from "./questions-step";

/** `#make` takes up the list that has no board yet, or begins one. `#make/ID/STEP` is a step of one quiz. */
export const makeScreen: Screen = (visit) => {
  const [, id, step] = /^\/(\w+)\/(\w+)$/.exec(visit.rest) ?? [];
  const draft = id ? new Draft(id) : (drafts().find(({ quiz }) => !quiz.board) ?? new Draft());
  draft.onChangeElsewhere(visit.signal, redraw);
  if (draft.isStored && step === "board") {
    boardStep(visit, draft);
  } else if (draft.isStored && step === "play") {
    playStep(visit, draft);
  } else {
    rename(fragmentOf(draft, "questions"));
    questionsStep(visit, draft);
  }
};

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

/** The games that were made here, for the first screen. */
export function madeTiles(signal: AbortSignal): HTMLElement[] {
  return drafts().flatMap((draft, index) => {
    const { board, rows, settings, isCurrent } = draft.quiz;
    if (!board) return [];
    const { title, file } = board;
    const play = () => {
      if (isCurrent) offerGame({ board: file, players: settings.teams });
      else go(fragmentOf(draft, "play"));
    };
    const remove = () => {
      draft.remove();
      redraw();
      const undo = () => {
        draft.change({});
        redraw();
      };
      toast(t("game-deleted"), { label: t("undo"), run: undo });
    };
    return tile({
      title,
      note: [t("quiz-note", { questions: rows.length, teams: settings.teams })],
      cover: thumbnail(signal, file),
      hue: index + 4,
      open: play,
      actions: [
        iconButton("edit", t("change-game", { title }), () => go(fragmentOf(draft, "play"))),
        iconButton("trash", t("delete-game", { title }), remove),
      ],
    });
  });
}
