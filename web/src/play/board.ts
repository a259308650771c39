// The board: its picture, the view that follows the pawn, and the card that says what a square does.

import type { Motion, Scene, Shape, SquareView } from "#wasm";
import { iconButton } from "../controls";
import { fill, h, svg } from "../dom";
import { drawing } from "../icons";
import { type Picture, pictureOf, squareAt } from "../pictures";
import { latest } from "../program";
import { t } from "../words";
import { type Pace, prefersStillness } from "./pace";
import { Tokens } from "./tokens";

/** In pixels. With smaller squares than the first, the view moves in until they are as large as the second. */
const LEGIBLE_SIDE = 42;
const CLOSE_SIDE = 64;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** The shape of board that fills most of a stage of that proportion. */
function shapeFor(proportion: number): Shape {
  if (proportion > 1.22) return "wide";
  return proportion > 0.8 ? "square" : "tall";
}

export class BoardStage {
  readonly element: HTMLElement;
  readonly #tokens = new Tokens();
  readonly #image = h("img", { alt: "", draggable: "false" });
  readonly #outline = svg("polygon");
  readonly #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" }, this.#outline);
  readonly #world = h("div", { class: "world" }, this.#image, this.#overlay, this.#tokens.element);
  readonly #view: HTMLElement;
  readonly #zoom = h("div", { class: "zoom" });
  readonly #card = h("div", { class: "square-card-place", role: "status" });
  readonly #describe: (square: number) => SquareView;
  #picture: Picture | undefined;
  #shape: Shape | undefined;
  #wantsWhole: boolean;
  #followed = 0;
  #examined: number | undefined;

  /** Where pawns move `together` there is none to follow, so the whole board is shown. */
  constructor(
    board: string,
    describe: (square: number) => SquareView,
    signal: AbortSignal,
    together: boolean,
  ) {
    this.#wantsWhole = together;
    this.#describe = describe;
    const attributes = { class: "view", tabindex: 0, role: "application", "aria-label": t("board-help") };
    this.#view = h("div", { ...attributes, onkeydown: (event) => this.#onKey(event) }, this.#world);
    this.#view.addEventListener("click", (event) => this.#onTap(event));
    this.element = h("div", { class: "stage board-stage" }, this.#view, this.#zoom, this.#card);
    if (!together) this.#tokens.onHeading = (square) => this.#follow(square);

    const nextSignal = latest(signal);
    const observer = new ResizeObserver(async () => {
      const shape = shapeFor(this.element.clientWidth / this.element.clientHeight);
      this.#fit();
      if (shape === this.#shape) return;
      this.#shape = shape;
      this.#use(await pictureOf(nextSignal(), board, shape));
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  show(scene: Scene): void {
    const squares = scene.players.map((player) => player.square);
    this.#tokens.set(scene, squares);
    this.pointOut(scene.turn);
  }

  /** Goes back to where the pawns stood before a playback. */
  rewind(scene: Scene, squares: number[]): void {
    this.#examine(undefined);
    this.#tokens.set(scene, squares);
  }

  move(motion: Motion, pace: Pace): Promise<void> {
    return this.#tokens.move(motion, pace);
  }

  pointOut(seat: number | null): void {
    this.#tokens.pointOut(seat);
    const square = seat === null ? undefined : this.#tokens.squareOf(seat);
    // Scrolling lays the page out at once, even where there is no way to go.
    if (square !== undefined && square !== this.#followed) this.#follow(square);
  }

  #use(picture: Picture): void {
    this.#picture = picture;
    this.#tokens.picture = picture;
    this.#image.src = picture.address;
    this.#overlay.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    this.#examine(undefined);
    this.#fit();
    this.#world.classList.add("ready");
  }

  #fit(): void {
    if (!this.#picture) return;
    const { width, height, side } = this.#picture;
    const whole = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    const isSmall = whole * side < LEGIBLE_SIDE;
    const isClose = isSmall && !this.#wantsWhole;
    const scale = isClose ? CLOSE_SIDE / side : whole;
    this.element.classList.toggle("close", isClose);
    this.#world.style.width = `${Math.floor(width * scale)}px`;
    this.#world.style.height = `${Math.floor(height * scale)}px`;
    this.#world.style.setProperty("--pawn", `${this.#tokens.height * scale}px`);
    this.#tokens.scale = scale;
    this.#tokens.arrange();
    this.#follow(this.#followed, "instant");

    const toggle = () => {
      const hadFocus = this.#zoom.contains(document.activeElement);
      this.#wantsWhole = isClose;
      this.#fit();
      if (hadFocus) this.#zoom.querySelector("button")?.focus();
    };
    const label = t(isClose ? "whole-board" : "follow-token");
    fill(this.#zoom, isSmall && iconButton(isClose ? "zoomOut" : "zoomIn", label, toggle));
  }

  #follow(square: number, behavior: ScrollBehavior = prefersStillness() ? "instant" : "smooth"): void {
    this.#followed = square;
    const centre = this.#picture?.centres[square];
    if (!centre || !this.element.classList.contains("close")) return;
    const { scale } = this.#tokens;
    const left = centre[0] * scale - this.#view.clientWidth / 2;
    this.#view.scrollTo({ left, top: centre[1] * scale - this.#view.clientHeight / 2, behavior });
  }

  #onTap({ clientX, clientY }: MouseEvent): void {
    if (!this.#picture) return;
    const { left, top } = this.#world.getBoundingClientRect();
    const { scale } = this.#tokens;
    const square = squareAt(this.#picture, (clientX - left) / scale, (clientY - top) / scale);
    this.#examine(square === this.#examined ? undefined : square);
  }

  #onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.key === "Escape") this.#examine(undefined);
    if (step === undefined || !this.#picture) return;
    event.preventDefault();
    const next = this.#examined === undefined ? this.#followed : this.#examined + step;
    if (!this.#picture.centres[next]) return;
    this.#follow(next, "instant");
    this.#examine(next);
  }

  #examine(square: number | undefined): void {
    this.#examined = square;
    const outline = square === undefined ? undefined : this.#picture?.outlines[square];
    this.#outline.setAttribute("points", outline?.join(" ") ?? "");
    if (square === undefined) {
      fill(this.#card);
      return;
    }
    const { title, does, text, icon } = this.#describe(square);
    const drawn = this.#picture?.drawings[square];
    const close = () => {
      this.#examine(undefined);
      this.#view.focus();
    };
    // The card keeps to the half that the square is not in.
    const middle = (this.#picture?.centres[square]?.[1] ?? 0) * this.#tokens.scale;
    const seenAt = this.#world.offsetTop + middle - this.#view.scrollTop;
    this.#card.classList.toggle("above", seenAt > this.#view.clientHeight / 2 + 1);
    const emblem = icon
      ? h("span", { class: "drawing", "aria-hidden": "true" }, icon)
      : drawn && drawing(drawn);
    const quotation = text && h("p", { class: "as-quotation", dir: "auto" }, text);
    const words = h("div", {}, h("h2", {}, title), h("p", {}, does), quotation);
    fill(
      this.#card,
      h("div", { class: "card square-card" }, emblem, words, iconButton("close", t("close"), close, "quiet")),
    );
  }
}
