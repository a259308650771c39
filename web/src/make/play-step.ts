// The last step: the game is played, printed or passed on.

import { button } from "../controls";
import { type Child, fill, h } from "../dom";
import { icon } from "../icons";
import { offerGame } from "../opening";
import { thumbnail } from "../pictures";
import { causeOf, work } from "../program";
import { redraw, type Visit } from "../router";
import { isKeptForGood } from "../storage";
import { language, t } from "../words";
import type { Draft } from "./draft";
import { goToStep, showStep, waiting } from "./frame";
import { printingCard } from "./printing";
import type { Quiz } from "./quiz";
import { reportsCard } from "./reports";
import { sharingCard } from "./sharing";

export function quizNote({ rows, settings }: Quiz): string {
  return t("quiz-note", { questions: rows.length, teams: t("team-count", { count: settings.teams }) });
}

export async function playStep(visit: Visit, draft: Draft): Promise<void> {
  const { board, isCurrent, settings, rows } = draft.quiz;
  const { signal } = visit;
  const show = (...content: Child[]) => showStep(visit, "play", (step) => goToStep(draft, step), ...content);
  draft.onReplaced(signal, redraw);
  try {
    show(h("div", { class: "waiting", role: "status" }, ...waiting()));
    const { file, title } = board && isCurrent ? board : await draft.makeBoard(signal);
    const game = {
      file,
      title,
      teams: settings.teams,
      hasAnswers: rows.some((row) => row.answers.length > 0),
    };
    const play = () => offerGame({ board: file, players: game.teams, quiz: draft.id });
    const box = h(
      "section",
      { class: "finished" },
      thumbnail(signal, file),
      h("h2", { dir: "auto" }, title),
      h("p", {}, quizNote(draft.quiz)),
      button(t("play-now"), play, { class: "primary big", icon: "play" }),
      missedAims(draft, signal),
      keepingNote(),
      reportsCard(draft),
    );
    show(box, printingCard(game, draft, signal), sharingCard(game, signal));
  } catch (error) {
    show(h("p", { class: "problem", role: "alert" }, causeOf(error)));
  }
}

/** The board is measured as it stands, and the game need not wait for that. */
function missedAims(draft: Draft, signal: AbortSignal): HTMLElement {
  const place = h("div", { class: "aims is-missed", role: "status" });
  const show = (misses: string[]) => {
    const back = button(t("back-to-board"), () => goToStep(draft, "board"));
    if (misses.length > 0) fill(place, icon("warning"), h("p", {}, misses.join(" ")), back);
  };
  work(signal, "makeBoard", { ...draft.recipe, isEdited: true }, language()).then(
    ({ figures }) => show(figures.misses),
    (error) => show([causeOf(error)]),
  );
  return place;
}

function keepingNote(): HTMLElement {
  const note = h("p", { class: "keeping" }, t("kept-for-now"));
  isKeptForGood().then((isKept) => isKept && fill(note, t("kept-on-first-screen")));
  return note;
}
