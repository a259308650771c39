// The board that is being made, on which every square is a button.

import type { MadeBoard, SquareView } from "#wasm";
import { fill, h, svg } from "../dom";
import { type Picture, pictureOf } from "../pictures";
import { t } from "../words";
import { teamPawns } from "./figures";

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export class BoardView {
  readonly element = h("div", { class: "made-board" });
  readonly #choose: (square: number, title: string) => void;
  #squares: SVGElement[] = [];
  /** The one square that Tab stops at. */
  #current = 1;

  constructor(choose: (square: number, title: string) => void) {
    this.#choose = choose;
  }

  async show({ file, figures, squares: views }: MadeBoard, signal: AbortSignal): Promise<void> {
    const shape = matchMedia("(width < 34rem)").matches ? "tall" : "wide";
    const picture = await pictureOf(signal, file, shape);
    const image = h("img", { src: picture.address, alt: "", draggable: "false" });
    await image.decode();
    if (signal.aborted) return;

    const hadFocus = this.element.contains(document.activeElement);
    this.#squares = views.map((view, square) => this.#square(picture, view, square));
    const frame = {
      viewBox: `0 0 ${picture.width} ${picture.height}`,
      role: "group",
      "aria-label": t("squares-help"),
    };
    const starts = figures.teams.map((team) => team.start);
    this.element.style.setProperty("--shape", String(picture.width / picture.height));
    fill(this.element, image, svg("svg", frame, ...this.#squares, ...pawnsOn(picture, starts)));
    this.#makeCurrent(Math.min(this.#current, views.length - 1));
    if (hadFocus) this.#squares[this.#current]?.focus();
  }

  #square(picture: Picture, { title, does }: SquareView, square: number): SVGElement {
    const choose = () => {
      this.#makeCurrent(square);
      this.#choose(square, title);
    };
    const onkeydown = (event: KeyboardEvent) => {
      const step = ARROWS[event.key];
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        choose();
      } else if (step !== undefined && this.#squares[square + step]) {
        event.preventDefault();
        this.#makeCurrent(square + step);
        this.#squares[square + step]?.focus();
      }
    };
    const points = picture.outlines[square]?.join(" ");
    return svg(
      "polygon",
      { points, role: "button", tabindex: -1, onclick: choose, onkeydown },
      svg("title", {}, `${title}. ${does}`),
    );
  }

  #makeCurrent(square: number): void {
    this.#squares[this.#current]?.setAttribute("tabindex", "-1");
    this.#squares[square]?.setAttribute("tabindex", "0");
    this.#current = square;
  }
}

/** Each team where it begins, below the number. Those that share a square stand side by side. */
function pawnsOn({ centres, side }: Picture, starts: number[]): SVGElement[] {
  return teamPawns(starts.length).map((pawn, seat) => {
    const start = starts[seat] ?? 0;
    const [x, y] = centres[start] ?? [0, 0];
    const company = starts.filter((other) => other === start).length;
    const place = starts.slice(0, seat).filter((other) => other === start).length;
    const width = 0.3 * side;
    const gap = Math.min(0.95 * width, (0.8 * side) / company);
    const box = {
      x: x + (place - (company - 1) / 2) * gap - width / 2,
      y: y + 0.14 * side,
      width,
      height: 1.25 * width,
    };
    return svg("svg", { class: "start-pawn", ...box }, pawn);
  });
}
