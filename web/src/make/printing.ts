// The card on which a game is printed.

import { papers } from "#wasm";
import { button, choice, toggle } from "../controls";
import { fill, h } from "../dom";
import { download, fileName } from "../files";
import { drawing } from "../icons";
import { causeOf, latest, work } from "../program";
import { language, t } from "../words";
import type { Draft } from "./draft";
import { putOnPaper } from "./paper";
import type { FinishedGame } from "./sharing";

export function printingCard(game: FinishedGame, draft: Draft, within: AbortSignal): HTMLElement {
  const sizes = papers(navigator.language);
  let chosen = draft.quiz.printing ?? { paper: sizes[0] ?? "", answerKey: true };
  const problem = h("p", { class: "problem", role: "alert" });
  const advice = h("p", { class: "note" });
  const nextSignal = latest(within);

  /** They are made at once, since the browser's own Print will not wait for them. */
  const makePages = async () => {
    const signal = nextSignal();
    fill(problem);
    try {
      const html = await work(
        signal,
        "printedPages",
        game.file,
        { ...chosen, teams: game.teams },
        language(),
      );
      fill(advice, putOnPaper(html, signal));
      return html;
    } catch (error) {
      fill(advice);
      fill(problem, causeOf(error));
      return undefined;
    }
  };
  let pages = makePages();
  const choose = (change: Partial<typeof chosen>) => {
    chosen = { ...chosen, ...change };
    draft.keep({ printing: chosen });
    pages = makePages();
  };
  const withPages = (use: (html: string) => void) => async () => {
    const html = await pages;
    if (html) use(html);
  };
  const printPages = withPages(() => print());
  const downloadPages = withPages((html) => download(fileName(game.title, "print.html"), html, "text/html"));

  const options = sizes.map((paper): [string, string] => [paper, t("paper-size", { paper })]);
  return h(
    "section",
    { class: "card printing" },
    h("h2", {}, drawing("scissors"), t("on-paper")),
    h(
      "div",
      { class: "row" },
      choice(t("paper"), options, chosen.paper, (paper) => choose({ paper })),
      game.hasAnswers && toggle(t("with-answer-key"), chosen.answerKey, (answerKey) => choose({ answerKey })),
    ),
    problem,
    h(
      "div",
      { class: "row" },
      button(t("print"), printPages, { icon: "print" }),
      button(t("download-pages"), downloadPages, { icon: "download" }),
    ),
    advice,
  );
}
