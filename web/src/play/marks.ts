// The marks of the games on a grid, and a grid as a picture.

import type { Colour, FieldView, GridView, SeatView } from "#wasm";
import { type Child, h, svg } from "../dom";

type Mark = NonNullable<FieldView["mark"]>;

const STROKES: Record<Mark, string[]> = {
  x: ["M24 23C42 40 58 58 77 77", "M77 23C58 40 42 58 23 77"],
  o: ["M50 20a30 30 0 1 0 .1 0"],
};

const USUAL_COLOURS: Record<Mark, Colour> = { x: "blue", o: "orange" };

/** A mark that falls is a disc, which bears its cross or its ring so that colour is not all. */
export function markPicture(mark: Mark, colour = USUAL_COLOURS[mark], isDisc = false): SVGElement {
  const strokes = (part: string) => STROKES[mark].map((d) => svg("path", { class: part, d, pathLength: 1 }));
  const attributes = { class: "mark", "data-colour": colour, viewBox: "0 0 100 100", "aria-hidden": "true" };
  const parts = isDisc
    ? [svg("circle", { class: "disc", cx: 50, cy: 50, r: 47 }), ...strokes("disc-sign")]
    : [...strokes("mark-edge"), ...strokes("mark-line")];
  return svg("svg", attributes, ...parts);
}

/** The frame of a grid, which the style sheet lays out by its rules. */
export function gridFrame(
  { columns, rows, gravity, lineLoses }: GridView,
  ...children: Child[]
): HTMLElement {
  const frame = h("span", { class: "grid" }, ...children);
  frame.classList.toggle("gravity", gravity);
  frame.classList.toggle("line-loses", lineLoses);
  frame.style.setProperty("--columns", String(columns));
  frame.style.setProperty("--rows", String(rows));
  return frame;
}

export function drawField(element: HTMLElement, field: FieldView, grid: GridView, players: SeatView[]): void {
  const { mark, winning, last, fading } = field;
  const colour = players.find((player) => player.mark === mark)?.colour;
  element.className = "field";
  element.classList.toggle("winning", winning);
  element.classList.toggle("last", last);
  element.classList.toggle("fading", fading);
  element.replaceChildren(...(mark ? [markPicture(mark, colour, grid.gravity)] : []));
}

/** A grid that cannot be played on. */
export function gridPicture(grid: GridView, players: SeatView[] = []): HTMLElement {
  const fields = grid.fields.map((field) => {
    const element = h("span");
    drawField(element, field, grid, players);
    return element;
  });
  return gridFrame(grid, ...fields);
}
