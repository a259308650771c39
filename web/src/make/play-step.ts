// The last step: the game is played, printed or passed on.

import { papers } from "#wasm";
import { button, choice } from "../controls";
import { type Child, fill, h } from "../dom";
import { printPage } from "../files";
import { drawing } from "../icons";
import { offerGame } from "../opening";
import { thumbnail } from "../pictures";
import { causeOf, work } from "../program";
import type { Visit } from "../router";
import { language, t } from "../words";
import type { Draft } from "./draft";
import { toggle } from "./fields";
import { showStep, waiting } from "./frame";
import { type FinishedGame, sharingCard } from "./sharing";

export async function playStep(visit: Visit, draft: Draft): Promise<void> {
  const { board, isCurrent, settings, rows } = draft.quiz;
  const show = (...content: Child[]) => showStep(visit, draft, "play", ...content);
  try {
    show(h("div", { class: "waiting", role: "status" }, ...waiting(draft)));
    const { file, title } = board && isCurrent ? board : await draft.makeBoard(visit.signal);
    const game = {
      file,
      title,
      teams: settings.teams,
      hasAnswers: rows.some((row) => row.answers.length > 0),
    };
    const play = () => offerGame({ board: file, players: game.teams });
    const box = h(
      "section",
      { class: "finished" },
      thumbnail(visit.signal, file),
      h("h2", { dir: "auto" }, title),
      h("p", {}, t("quiz-note", { questions: rows.length, teams: game.teams })),
      button(t("play-now"), play, { class: "primary big", icon: "play" }),
      h("p", {}, t("kept-on-first-screen")),
    );
    show(box, printingCard(game, visit.signal), sharingCard(game, visit.signal));
  } catch (error) {
    show(h("p", { class: "problem", role: "alert" }, causeOf(error)));
  }
}

function printingCard({ file, teams, hasAnswers }: FinishedGame, signal: AbortSignal): HTMLElement {
  const sizes = papers(navigator.language);
  const order = { paper: sizes[0] ?? "", teams, answerKey: true };
  const problem = h("p", { class: "problem", role: "alert" });
  const print = async () => {
    fill(problem);
    try {
      printPage(await work(signal, "printedPages", file, order, language()));
    } catch (error) {
      fill(problem, causeOf(error));
    }
  };
  const setPaper = (paper: string) => {
    order.paper = paper;
  };
  const setAnswerKey = (wanted: boolean) => {
    order.answerKey = wanted;
  };
  const options = sizes.map((paper): [string, string] => [paper, t("paper-size", { paper })]);
  return h(
    "section",
    { class: "card printing" },
    h("h2", {}, drawing("scissors"), t("on-paper")),
    h(
      "div",
      { class: "row" },
      choice(t("paper"), options, order.paper, setPaper),
      hasAnswers && toggle(t("with-answer-key"), order.answerKey, setAnswerKey),
    ),
    problem,
    button(t("print"), print, { icon: "print" }),
  );
}
