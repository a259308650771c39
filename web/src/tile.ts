// A game on the first screen, as the lid of its box.

import { type Child, h } from "./dom";

export interface Tile {
  title: string;
  /** A line or two under the title. */
  note: Child[];
  /** What fills the lid, such as a `thumbnail`. */
  cover: Child;
  /** A drawing in front of it. */
  emblem?: Child;
  /** One of the eight colours of a lid; any whole number will do. */
  hue: number;
  open: () => void;
  /** Round buttons in its corner. */
  actions?: HTMLElement[];
}

export function tile({ title, note, cover, emblem, hue, open, actions }: Tile): HTMLElement {
  return h(
    "li",
    { class: "tile", "data-hue": hue % 8 },
    h(
      "button",
      { type: "button", class: "tile-face", onclick: open },
      h("span", { class: "tile-cover" }, cover),
      emblem && h("span", { class: "tile-emblem" }, emblem),
      h("span", { class: "tile-title", dir: "auto" }, title),
      h("span", { class: "tile-note" }, ...note),
    ),
    actions && h("div", { class: "tile-actions" }, ...actions),
  );
}
