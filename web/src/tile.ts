// A kept game or quiz on the first screen.

import { button, iconButton } from "./controls";
import { type Child, fill, h } from "./dom";
import { t } from "./words";

export interface Tile {
  title: string;
  /** A line or two under the title. */
  note: Child[];
  /** What fills the lid, such as a `thumbnail`. */
  cover: Child;
  /** One of the eight colours of a lid; any whole number will do. */
  hue: number;
  open: () => void;
  /** Round buttons at its end. */
  actions?: HTMLElement[];
  /** Gives it a bin. Deletes what the tile stands for, and returns what undoes that. */
  remove?: () => () => void;
}

/** Once deleted it keeps its place and offers to come back, so nothing slides under the finger. */
export function tile({ title, note, cover, hue, open, actions = [], remove }: Tile): HTMLElement {
  const face = h(
    "button",
    { type: "button", class: "tile-face", onclick: open },
    h("span", { class: "tile-cover" }, cover),
    h("span", { class: "tile-title", dir: "auto" }, title),
    h("span", { class: "tile-note" }, ...note),
  );
  const bin = remove && iconButton("trash", t("delete-game", { title }), () => showGap(remove()), "quiet");
  const parts = [face, h("div", { class: "tile-actions" }, ...actions, bin)];
  const element = h("li", { class: "tile", "data-hue": hue % 8 }, ...parts);

  function showGap(restore: () => void): void {
    const undo = button(t("undo"), () => {
      restore();
      fill(element, ...parts);
      face.focus();
    });
    fill(element, h("div", { class: "tile-gap" }, undo, h("p", { role: "status" }, t("deleted", { title }))));
    undo.focus();
  }
  return element;
}

export function shelf(title: string, tiles: HTMLElement[]): Child {
  return tiles.length > 0 && h("section", { class: "shelf" }, h("h2", {}, title), h("ul", {}, ...tiles));
}
