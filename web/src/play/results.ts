// The end of a game.

import type { ResultsView, Scene } from "#wasm";
import { button, iconButton } from "../controls";
import { h } from "../dom";
import { drawing } from "../icons";
import { go } from "../router";
import { t } from "../words";
import { pieceOf } from "./panel";

/** More medals than this are shown as a list. */
const PODIUM_STEPS = 5;
const CONFETTI = 48;
const CONFETTI_COLOURS = ["red", "yellow", "blue", "green", "pink", "orange"];

interface Choices {
  rematch: () => void;
  /** Missing where no questions were asked. */
  report?: () => void;
  /** Puts the card away, to look at the board. */
  close: () => void;
}

export function resultsCard(
  scene: Scene,
  results: ResultsView,
  { rematch, report, close }: Choices,
): HTMLElement {
  const winner = results.winner === null ? undefined : scene.players[results.winner];
  const rows = results.standings.flatMap(({ seat, place, medal, notes }) => {
    const player = scene.players[seat];
    if (!player) return [];
    return h(
      "li",
      { "data-medal": medal && place },
      h("span", { class: "place" }, String(place)),
      pieceOf(player),
      h("strong", { dir: "auto" }, player.name),
      h("span", { class: "standing-note" }, ...notes.map((note) => h("span", {}, note))),
    );
  });
  const standings = h("ol", { class: "standings" }, ...rows);
  standings.classList.toggle("many", rows.length > 4);
  const medals = results.standings.filter((standing) => standing.medal).length;
  standings.classList.toggle("podium", medals > 0 && medals <= PODIUM_STEPS);
  standings.style.setProperty("--steps", String(Math.max(3, medals)));
  const closer = iconButton("eye", t("see-board"), close);
  closer.dataset.key = "escape";
  const missed = results.missed.map(({ ask, answer }) =>
    h("li", {}, h("span", { dir: "auto" }, ask), " ", answer && h("strong", { dir: "auto" }, answer)),
  );
  return h(
    "section",
    { class: "card results", "data-colour": winner?.colour ?? "steel", "aria-labelledby": "result" },
    h(
      "header",
      {},
      drawing(results.cheers ? "trophy" : "goose"),
      h("h2", { id: "result", tabindex: -1 }, results.headline),
      closer,
    ),
    h(
      "div",
      { class: "results-body", tabindex: 0 },
      h("div", {}, standings, h("p", { class: "turning-point" })),
      missed.length > 0 &&
        h("div", {}, h("h3", {}, t("missed-questions")), h("ul", { class: "missed" }, ...missed)),
    ),
    h(
      "footer",
      {},
      button(t("play-again"), rematch, { icon: "again", class: "primary big" }),
      report && button(t("report"), report, { icon: "chances", class: "big" }),
      iconButton("home", t("all-games"), () => go("games")),
    ),
  );
}

/** It falls once, and then removes itself. */
export function confetti(): HTMLElement {
  const scraps = Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = h("i", { "data-colour": CONFETTI_COLOURS[index % CONFETTI_COLOURS.length] });
    scrap.style.left = `${Math.random() * 100}%`;
    return scrap;
  });
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
  const falls = scraps.map((scrap) => {
    const fallen = `translate(${Math.random() * 30 - 15}vw, 110vh) rotate3d(1, ${Math.random()}, .4, 1000deg)`;
    const timing = { duration: 2200 + Math.random() * 1600, delay: Math.random() * 900, easing: "ease-in" };
    return scrap.animate({ transform: ["translate(0, 0) rotate3d(1, 0, .4, 0deg)", fallen] }, timing)
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
  return shower;
}
