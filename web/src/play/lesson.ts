// The move that lost a game on a grid, and a better one.

import type { Lesson, SeatView, Tap } from "#wasm";
import { button, iconButton } from "../controls";
import { h } from "../dom";
import { icon } from "../icons";
import { t, written } from "../words";
import { gridPicture } from "./marks";

function position({ grid, played, better }: Lesson, players: SeatView[]): HTMLElement {
  const picture = gridPicture(grid, players);
  picture.children[played - 1]?.append(h("span", { class: "hint loss" }, icon("sad")));
  picture.children[better - 1]?.append(h("span", { class: "hint best" }, icon("star")));
  return picture;
}

/** It takes the place of the story, so that no card covers the line that has ended the game. */
export function lessonButton(lesson: Lesson, players: SeatView[], open: () => void): HTMLElement {
  return h(
    "button",
    { type: "button", class: "lesson-button", onclick: open },
    position(lesson, players),
    h("span", { class: "lesson-words" }, ...written(lesson.sentence)),
    h("span", { class: "button" }, h("span", {}, t("show-me")), icon("next")),
  );
}

interface Choices {
  playOn: (tap: Tap) => void;
  close: () => void;
}

export function lessonCard(lesson: Lesson, players: SeatView[], { playOn, close }: Choices): HTMLElement {
  const closer = iconButton("close", t("close"), close);
  closer.dataset.key = "escape";
  const key = h(
    "p",
    { class: "lesson-key" },
    h("span", { class: "hint loss" }, icon("sad"), t("move-played")),
    h("span", { class: "hint best" }, icon("star"), t("move-better")),
  );
  const way = lesson.playOn;
  const look = { icon: "play", class: "primary big", "data-key": "enter" } as const;
  return h(
    "section",
    { class: "card lesson", "data-colour": "gold", "aria-labelledby": "lesson" },
    h("header", {}, icon("hint"), h("h2", { id: "lesson", tabindex: -1 }, t("turning-move")), closer),
    h(
      "div",
      { class: "card-body" },
      position(lesson, players),
      h("div", {}, h("p", {}, ...written(lesson.sentence)), key),
    ),
    h("footer", {}, way && button(t("play-on-from-here"), () => playOn(way), look)),
  );
}
