// The grid of tic-tac-toe.

import type { Beat, FieldView, Hint, Scene, SeatView } from "#wasm";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { t } from "../words";
import { markPicture } from "./marks";
import type { Pace } from "./pace";
import type { Stage } from "./stage";

const FIELDS = 9;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

export class GridStage implements Stage {
  readonly element: HTMLElement;
  readonly #buttons: HTMLButtonElement[];
  #players: SeatView[] = [];
  #final: FieldView[] = [];

  constructor(claim: (field: number) => void) {
    this.#buttons = Array.from({ length: FIELDS }, (_, index) =>
      h("button", {
        type: "button",
        class: "field",
        onclick: () => claim(index + 1),
        onkeydown: (event) => this.#buttons[index + (ARROWS[event.key] ?? 0)]?.focus(),
      }),
    );
    this.element = h("div", { class: "stage grid-stage" }, h("div", { class: "grid" }, ...this.#buttons));
  }

  show({ grid, players }: Scene): void {
    this.#players = players;
    grid?.forEach((field, index) => {
      this.#draw(index, field);
    });
  }

  rewind({ grid, players }: Scene): void {
    this.#players = players;
    this.#final = grid ?? [];
    for (const hint of this.element.querySelectorAll(".hint")) hint.remove();
  }

  async act({ field }: Beat, pace: Pace): Promise<void> {
    if (field === null) return;
    const mark = this.#final[field - 1]?.mark ?? null;
    const strokes = this.#draw(field - 1, { mark, winning: false })?.querySelectorAll("path") ?? [];
    const drawn = [{ strokeDasharray: "0 2" }, { strokeDasharray: "1 2" }];
    await Promise.all([...strokes].map((stroke) => pace.animate(stroke, drawn, 260, "ease-out")));
  }

  /** Writes on each free field how it turns out, and stars the best. */
  showHints(hints: Hint[]): void {
    for (const { field, verdict, best } of hints) {
      const button = this.#draw(field - 1, { mark: null, winning: false });
      button?.append(h("span", { class: best ? "hint best" : "hint" }, best && icon("star"), verdict));
      button?.setAttribute("aria-description", verdict);
    }
  }

  #draw(index: number, { mark, winning }: FieldView): HTMLElement | undefined {
    const button = this.#buttons[index];
    if (!button) return undefined;
    const field = index + 1;
    button.classList.toggle("winning", winning);
    button.ariaLabel = mark
      ? t("field-taken", { field, mark: mark.toUpperCase() })
      : t("field-free", { field });
    button.ariaDisabled = String(mark !== null);
    button.removeAttribute("aria-description");
    const owner = this.#players.find((player) => player.mark === mark);
    fill(
      button,
      mark ? markPicture(mark, owner?.colour) : h("span", { class: "field-number" }, String(field)),
    );
    return button;
  }
}
