// Afterwards: who got which question right, to read, print and download, and the way to tomorrow's quiz.

import type { QuestionShare, ReportView, Share, TeamShare } from "#wasm";
import { button } from "../controls";
import { type Child, fill, h } from "../dom";
import { download, fileName } from "../files";
import { drawing, icon, pawn } from "../icons";
import { causeOf, work } from "../program";
import { language, t } from "../words";
import { tomorrowButton } from "./tomorrow";

export interface PlayedQuiz {
  save: string;
  title: string;
  /** The id of the quiz that it was made as, in this browser. */
  quiz?: string;
}

/** It fills itself. */
export function reportView(played: PlayedQuiz, signal: AbortSignal): HTMLElement {
  const element = h("div", { class: "report" });
  work(signal, "quizReport", played.save, language()).then(
    (report) => fill(element, ...parts(report, played, signal)),
    (error) => fill(element, h("p", { class: "problem", role: "alert" }, causeOf(error))),
  );
  return element;
}

function parts(report: ReportView, played: PlayedQuiz, signal: AbortSignal): Child[] {
  const { teams, questions, total } = report;
  const questionsCard = h(
    "section",
    { class: "card report-questions" },
    h("h2", {}, drawing("question"), report.questionsHeading),
    h("ol", {}, ...questions.map((question) => questionItem(question, teams))),
  );
  if (questions.length === 0) return [questionsCard];

  const downloadTable = () =>
    download(fileName(`${played.title} ${t("report")}`, "csv"), report.csv, "text/csv");
  const actions = h(
    "section",
    { class: "card report-actions" },
    ...tomorrowButton(played, signal),
    h("p", { class: "note" }, report.tomorrow),
    h(
      "div",
      { class: "row" },
      button(t("print"), () => print(), { icon: "print" }),
      button(t("download-report"), downloadTable, { icon: "download" }),
    ),
  );
  const teamsCard = h(
    "section",
    { class: "card report-teams" },
    h("h2", {}, drawing("trophy"), report.teamsHeading),
    h("p", { class: "report-total" }, t("report-total", { figures: total.figures })),
    h("ul", {}, ...teams.map(teamItem)),
  );
  return [h("div", { class: "report-side" }, actions, teamsCard), questionsCard];
}

function withShare(element: HTMLElement, { fraction }: Share): HTMLElement {
  element.style.setProperty("--share", `${100 * fraction}%`);
  return element;
}

function teamItem({ team, share }: TeamShare): HTMLElement {
  return h(
    "li",
    { "data-colour": team.colour },
    pawn(team),
    h("strong", {}, h("bdi", {}, team.name)),
    h("span", {}, share.figures),
    withShare(h("span", { class: "share-bar" }), share),
  );
}

function questionItem(
  { ask, answer, share, isMissed, right, wrong }: QuestionShare,
  teams: TeamShare[],
): HTMLElement {
  const verdicts = (verdict: "right" | "wrong", places: number[]) => {
    const names = places.map((place) => h("bdi", {}, teams[place]?.team.name));
    const mark = h(
      "span",
      { role: "img", "aria-label": t(verdict) },
      icon(verdict === "right" ? "check" : "close"),
    );
    return places.length > 0 && h("p", { class: `verdicts were-${verdict}` }, mark, ...names);
  };
  return h(
    "li",
    { class: isMissed && "was-missed" },
    withShare(h("strong", { class: "share-ring" }, share.percent), share),
    h(
      "div",
      {},
      h("p", { class: "report-ask", dir: "auto" }, ask),
      answer !== null && h("p", {}, t("the-answer"), " ", h("strong", {}, h("bdi", {}, answer))),
      h("div", { class: "row" }, verdicts("right", right), verdicts("wrong", wrong)),
    ),
  );
}
