// The crosses and rings of tic-tac-toe.

import type { Colour, FieldView } from "#wasm";
import { h, svg } from "../dom";

type Mark = NonNullable<FieldView["mark"]>;

const STROKES: Record<Mark, string[]> = {
  x: ["M24 23C42 40 58 58 77 77", "M77 23C58 40 42 58 23 77"],
  o: ["M50 20a30 30 0 1 0 .1 0"],
};

const USUAL_COLOURS: Record<Mark, Colour> = { x: "blue", o: "orange" };

export const SAMPLE_GRID: FieldView[] = (["x", null, "o", null, "x", "o", "o", null, "x"] as const).map(
  (mark) => ({
    mark,
    winning: mark === "x",
  }),
);

export function markPicture(mark: Mark, colour = USUAL_COLOURS[mark]): SVGElement {
  const strokes = (part: string) => STROKES[mark].map((d) => svg("path", { class: part, d, pathLength: 1 }));
  const attributes = { class: "mark", "data-colour": colour, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, ...strokes("mark-edge"), ...strokes("mark-line"));
}

/** A grid that only adorns. */
export function gridPicture(fields: FieldView[]): HTMLElement {
  const field = ({ mark, winning }: FieldView) =>
    h("span", { class: winning ? "field winning" : "field" }, mark && markPicture(mark));
  return h("span", { class: "grid" }, ...fields.map(field));
}
