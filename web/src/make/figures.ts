// What a board reaches: its minutes, its questions and each team's chance.

import { type Figures, seatsFor } from "#wasm";
import { button } from "../controls";
import { type Child, h } from "../dom";
import { drawing, icon, pawn } from "../icons";
import { language, t } from "../words";

type Remedy = { mend: () => void } | { advice: string };

/** A pawn for each team, as a game will give them. */
export function teamPawns(teams: number): SVGElement[] {
  const entrants = Array.from({ length: teams }, () => ({ name: "", level: null }));
  return seatsFor(entrants, language()).map(pawn);
}

/** `remedy` goes with a missed aim: what mends the board, or else the advice to give. */
export function figuresView(
  { time, questions, teams, class: sentences, misses }: Figures,
  remedy: Remedy,
): Child[] {
  const pawns = teamPawns(teams.length);
  const chances = teams.map(({ chance }, seat) =>
    h("li", {}, pawns[seat], h("span", { class: "unseen" }, t("team-number", { number: seat + 1 })), chance),
  );
  const figure = (picture: string, [main, note]: string[]) =>
    h(
      "div",
      { class: "figure" },
      drawing(picture),
      h("p", {}, h("strong", {}, main), note && h("span", { class: "note" }, note)),
    );
  return [
    misses.length === 0
      ? h("p", { class: "aims is-met" }, icon("check"), t("aims-met"))
      : missed(misses, remedy),
    h(
      "div",
      { class: "figure-row" },
      figure("hourglass", [time]),
      questions && figure("question", questions),
      sentences.length > 0
        ? h("p", { class: "note class-odds" }, sentences.join(" "))
        : h(
            "div",
            { class: "team-chances" },
            h("h3", { class: "note" }, t("chances")),
            h("ol", {}, ...chances),
          ),
    ),
  ];
}

function missed(misses: string[], remedy: Remedy): HTMLElement {
  return h(
    "div",
    { class: "aims is-missed" },
    icon("warning"),
    h("p", {}, [...misses, ...("advice" in remedy ? [remedy.advice] : [])].join(" ")),
    "mend" in remedy && button(t("make-fair"), remedy.mend, { class: "primary" }),
  );
}
