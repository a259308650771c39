// Dice that tumble, and the card on which real ones are entered.

import type { DiceKind } from "#wasm";
import { openDialog } from "../controls";
import { fill, h, svg } from "../dom";
import { expectRepeat } from "../presses";
import { t } from "../words";
import type { Pace } from "./pace";

/** The places of a face's pips in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const CUBE_FACES = 6;

/** What a die shows before it has been thrown. */
const NOT_THROWN = 0;

function face(number: number, sides: number): SVGElement {
  const pip = (place: number) =>
    svg("circle", {
      cx: 27 + 23 * (place % 3),
      cy: 27 + 23 * Math.floor(place / 3),
      r: number === 1 ? 13 : 9,
    });
  const pips = sides <= CUBE_FACES ? PIPS[number - 1]?.map(pip) : undefined;
  const attributes = { class: "face", viewBox: "0 0 100 100", "data-number": number, "aria-hidden": "true" };
  return svg(
    "svg",
    attributes,
    ...(pips ?? [svg("text", { x: 50, y: 71 }, number === NOT_THROWN ? "?" : String(number))]),
  );
}

export class DiceTray {
  readonly element = h("div", { class: "dice", "aria-hidden": "true" });
  readonly #kind: DiceKind;

  constructor(kind: DiceKind) {
    this.#kind = kind;
    this.show([]);
  }

  /** No numbers show the dice as not thrown. */
  show(numbers: number[]): void {
    const shown = numbers.length > 0 ? numbers : Array<number>(this.#kind.count).fill(NOT_THROWN);
    fill(this.element, ...shown.map((number) => h("div", { class: "die" }, face(number, this.#kind.sides))));
  }

  async tumble(numbers: number[], pace: Pace): Promise<void> {
    const { sides } = this.#kind;
    const die = (number: number) => {
      const faces = Array.from({ length: CUBE_FACES }, (_, side) =>
        face(((number - 1 + side) % sides) + 1, sides),
      );
      return h("div", { class: "die" }, h("div", { class: "cube" }, ...faces));
    };
    fill(this.element, ...numbers.map(die));
    const tumbles = [...this.element.querySelectorAll(".cube")].map((cube, index) => {
      const way = index % 2 === 0 ? 1 : -1;
      const frame = (left: number, height: number, offset: number, easing: string): Keyframe => ({
        transform: `translateY(${-height}%) rotateX(${left * 630}deg) rotateY(${left * way * 450}deg)`,
        offset,
        easing,
      });
      const frames = [
        frame(1, 0, 0, "ease-out"),
        frame(0.6, 75, 0.28, "ease-in"),
        frame(0.25, 0, 0.56, "ease-out"),
        frame(0.08, 22, 0.76, "ease-in"),
        frame(0, 0, 1, "linear"),
      ];
      return pace.animate(cube, frames, 620 + 70 * index);
    });
    await Promise.all(tumbles);
  }
}

/** Asks what each die shows, by tap or by its digit. `first` is a digit that has been typed already. */
export function askForDice(
  { count, sides }: DiceKind,
  take: (numbers: number[]) => void,
  first?: number,
): void {
  const chosen: (number | undefined)[] = Array.from({ length: count }, () => undefined);
  const choose = (die: number, number: number) => {
    chosen[die] = number;
    rows[die]?.querySelectorAll("button").forEach((option, index) => {
      option.ariaPressed = String(index + 1 === number);
    });
    if (chosen.includes(undefined)) return;
    dialog.close();
    take(chosen.filter((each) => each !== undefined));
  };
  const typeDigit = (digit: number) => {
    // With ten sides or more, a digit may be only half of a number.
    if (sides < 10 && digit >= 1 && digit <= sides) choose(chosen.indexOf(undefined), digit);
    if (dialog.open) expectRepeat();
  };
  const rows = chosen.map((_, die) => {
    const options = Array.from({ length: sides }, (_, index) => {
      const attributes = { type: "button", "aria-label": index + 1, "aria-pressed": "false" };
      return h("button", { ...attributes, onclick: () => choose(die, index + 1) }, face(index + 1, sides));
    });
    return h(
      "div",
      { class: "faces", role: "group", "aria-label": t("die", { number: die + 1 }) },
      ...options,
    );
  });
  const dialog = openDialog(t("what-dice-show", { dice: count }), ...rows);
  dialog.addEventListener("keydown", (event) => typeDigit(Number(event.key)));
  if (first !== undefined) typeDigit(first);
}
