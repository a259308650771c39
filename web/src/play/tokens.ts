// The pawns on the board: where each stands, and how it gets there.

import type { Motion, Scene } from "#wasm";
import { h } from "../dom";
import { pawn } from "../icons";
import type { Picture } from "../pictures";
import type { Pace } from "./pace";
import { play } from "./sound";

type Point = [number, number];

interface Spot {
  at: Point;
  /** 1 for a pawn that has its square to itself. */
  size: number;
}

/** A pawn's width, as a share of its height. */
const WIDTH = 0.8;
const FLIGHT_FRAMES = 24;

/** Rows and columns in which `count` pawns are largest, without one touching another. */
function crowd(count: number, [x, y]: Point, side: number): Spot[] {
  const sizeWith = (columns: number) =>
    Math.min(1, 1.15 / (columns * WIDTH), 1.15 / Math.ceil(count / columns));
  let columns = 1;
  for (let more = 2; more <= count; more++) {
    if (sizeWith(more) >= sizeWith(columns)) columns = more;
  }
  const rows = Math.ceil(count / columns);
  const size = sizeWith(columns);
  const height = size * side;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const across = (index % columns) - (inRow - 1) / 2;
    return { at: [x + across * height * WIDTH, y + (row - (rows - 1) / 2) * height], size };
  });
}

export class Tokens {
  readonly element = h("div", { class: "tokens" });
  picture: Picture | undefined;
  /** Pixels to a unit of the picture. */
  scale = 1;
  /** Hears where the pawn that moves is heading. */
  onHeading: (square: number) => void = () => {};
  #pawns: HTMLElement[] = [];
  #squares: number[] = [];
  #cast = "";

  /** The height of a pawn that stands alone, in the picture's units. */
  get height(): number {
    return (this.picture?.side ?? 0) * 0.92;
  }

  set({ players }: Scene, squares: number[]): void {
    const cast = JSON.stringify(players.map(({ colour, initials }) => [colour, initials]));
    if (cast !== this.#cast) {
      this.#cast = cast;
      this.#pawns = players.map((player) => h("div", { class: "token" }, pawn(player)));
      this.element.replaceChildren(...this.#pawns);
    }
    this.#squares = [...squares];
    this.arrange();
  }

  pointOut(seat: number | null): void {
    this.#pawns.forEach((token, index) => {
      token.classList.toggle("on-turn", index === seat);
    });
  }

  squareOf(seat: number): number | undefined {
    return this.#squares[seat];
  }

  arrange(): void {
    this.#spots().forEach((spot, seat) => {
      const token = this.#pawns[seat];
      token?.style.setProperty("transform", this.#transform(spot));
      token?.setAttribute("data-square", String(this.#squares[seat]));
    });
  }

  async move({ seat, from, to, treads }: Motion, pace: Pace): Promise<void> {
    const token = this.#pawns[seat];
    if (!token) return;
    token.classList.add("moving");
    if (treads.length === 0 || !pace.moves) {
      await this.#travel(seat, to, pace, (start, end) => this.#flight(start, end, from, to), 850);
    } else {
      const milliseconds = Math.max(120, Math.min(270, 1700 / treads.length));
      for (const square of treads) {
        if (pace.isSkipped) break;
        await this.#travel(seat, square, pace, (start, end) => this.#arc(start, end, 0.4, 6), milliseconds);
        if (pace.moves) play("step");
      }
    }
    token.classList.remove("moving");
  }

  async #travel(
    seat: number,
    to: number,
    pace: Pace,
    way: (start: Spot, end: Spot) => Spot[],
    milliseconds: number,
  ) {
    const start = this.#spots()[seat];
    this.#squares[seat] = to;
    const end = this.#spots()[seat];
    const token = this.#pawns[seat];
    this.arrange();
    this.onHeading(to);
    if (!start || !end || !token) return;
    const frames = way(start, end).map((spot) => ({ transform: this.#transform(spot) }));
    await pace.animate(token, frames, milliseconds, "cubic-bezier(.35, 0, .45, 1)");
  }

  /** Along the snake, the ladder or the arrow that is drawn between the squares, or else through the air. */
  #flight(start: Spot, end: Spot, from: number, to: number): Spot[] {
    const links = this.picture?.links ?? [];
    const course =
      links.find((link) => link.from === from && link.to === to)?.course ??
      links.find((link) => link.from === to && link.to === from)?.course.toReversed();
    if (!course) return this.#arc(start, end, 1.3, FLIGHT_FRAMES);
    const stride = Math.ceil(course.length / FLIGHT_FRAMES);
    const feet = course.filter((_, index) => index % stride === 0).slice(1, -1);
    return [start, ...feet.map(([x, y]): Spot => ({ at: [x, y - this.height * 0.25], size: 1 })), end];
  }

  /** `lift` is in pawns' heights. */
  #arc(start: Spot, end: Spot, lift: number, frames: number): Spot[] {
    return Array.from({ length: frames + 1 }, (_, frame) => {
      const share = frame / frames;
      const between = (one: number, other: number) => one + (other - one) * share;
      const risen = 4 * share * (1 - share);
      const y = between(start.at[1], end.at[1]) - risen * lift * this.height;
      return {
        at: [between(start.at[0], end.at[0]), y],
        size: between(start.size, end.size) + risen * lift * 0.25,
      };
    });
  }

  /** By seat; none while there is no picture. */
  #spots(): Spot[] {
    return this.#squares.flatMap((square, seat) => {
      const centre = this.picture?.centres[square];
      if (!centre) return [];
      const sharers = this.#squares.flatMap((other, otherSeat) => (other === square ? [otherSeat] : []));
      return crowd(sharers.length, centre, this.height)[sharers.indexOf(seat)] ?? [];
    });
  }

  #transform({ at: [x, y], size }: Spot): string {
    return `translate(${x * this.scale}px, ${y * this.scale}px) scale(${size})`;
  }
}
