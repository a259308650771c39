// Any grid in play, drawn from its rules.

import type { FieldView, GridView, Hint, SeatView } from "#wasm";
import { h } from "../dom";
import { type IconName, icon } from "../icons";
import { t } from "../words";
import { drawField, gridFrame } from "./marks";
import type { Pace } from "./pace";

const OUTLOOKS: Record<Hint["outlook"], IconName> = {
  win: "check",
  draw: "equals",
  loss: "sad",
  unknown: "unknown",
};

/** What one move is made with: a field, or where marks fall a whole column. */
interface Target {
  button: HTMLButtonElement;
  /** From the top, as indices of the grid's fields. */
  fields: number[];
}

export class GridStage {
  readonly element: HTMLElement;
  readonly #fields: HTMLElement[];
  readonly #targets: Target[];
  #shown: GridView | undefined;

  constructor(grid: GridView, makeMove: (move: number) => void) {
    const { columns, gravity, fields } = grid;
    const count = gravity ? columns : fields.length;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    this.#fields = fields.map(() => h("span"));
    this.#targets = Array.from({ length: count }, (_, index) => {
      const own = [...fields.keys()].filter((field) => field % count === index);
      const button = h(
        "button",
        {
          type: "button",
          class: "target",
          "data-key": index + 1,
          onclick: () => makeMove(index + 1),
          onkeydown: (event) => this.#targets[index + (steps[event.key] ?? 0)]?.button.focus(),
        },
        h("span", { class: "target-number" }, String(index + 1)),
        ...own.map((field) => this.#fields[field]),
      );
      return { button, fields: own };
    });
    const frame = gridFrame(grid, ...this.#targets.map((target) => target.button));
    this.element = h("div", { class: "stage grid-stage" }, frame);
  }

  /** With a `pace`, the last mark is seen to arrive, and one that has vanished to go. */
  async show(grid: GridView, players: SeatView[], pace?: Pace): Promise<void> {
    const before = this.#shown;
    this.#shown = grid;
    for (const hint of this.element.querySelectorAll(".hint")) hint.remove();
    this.#targets.forEach((target, index) => {
      this.#label(target, index + 1, grid);
    });
    const changes = grid.fields.map(async (field, index) => {
      const element = this.#fields[index];
      const old = element?.querySelector(".mark");
      if (!element) return;
      drawField(element, field, grid, players);
      if (!pace?.moves || field.mark === before?.fields[index]?.mark) return;
      if (field.last) await this.#arrive(element, Math.floor(index / grid.columns), grid, pace);
      else if (old && !field.mark) await this.#vanish(element, old, pace);
    });
    await Promise.all(changes);
  }

  /** Writes on each field where a mark could land how that turns out, and stars the best. */
  showHints(hints: Hint[]): void {
    const isHopeless = hints.every((hint) => hint.best && hint.outlook === "loss");
    for (const { move, field, outlook, verdict, best } of hints) {
      const hint = h("span", { class: `hint ${outlook}` }, icon(OUTLOOKS[outlook]), h("span", {}, verdict));
      if (best && !isHopeless) {
        hint.prepend(icon("star"));
        hint.classList.add("best");
      }
      this.#fields[field - 1]?.replaceChildren(hint);
      this.#targets[move - 1]?.button.setAttribute("aria-description", verdict);
    }
  }

  #label({ button, fields }: Target, move: number, grid: GridView): void {
    const views = fields.flatMap((field) => grid.fields[field] ?? []);
    button.ariaLabel = grid.gravity ? columnLabel(views, move) : fieldLabel(views[0], move);
    button.ariaDisabled = String(views.every((view) => view.move === null));
    button.removeAttribute("aria-description");
  }

  async #arrive(field: HTMLElement, row: number, { gravity }: GridView, pace: Pace): Promise<void> {
    const mark = field.querySelector(".mark");
    if (!mark) return;
    if (gravity) {
      const frames = [
        { translate: `0 ${-(row + 1) * field.offsetHeight}px`, easing: "cubic-bezier(.4, 0, .9, .6)" },
        { translate: "0 0", offset: 0.7, easing: "ease-out" },
        { translate: "0 -16%", offset: 0.85, easing: "ease-in" },
        { translate: "0 0" },
      ];
      await pace.animate(mark, frames, 240 * Math.sqrt(row + 1));
    } else {
      const drawn = [{ strokeDasharray: "0 2" }, { strokeDasharray: "1 2" }];
      await Promise.all([...mark.children].map((stroke) => pace.animate(stroke, drawn, 260, "ease-out")));
    }
  }

  async #vanish(field: HTMLElement, mark: Element, pace: Pace): Promise<void> {
    field.append(mark);
    await pace.animate(mark, [{ opacity: 0.5 }, { opacity: 0, scale: 0.3 }], 350, "ease-in");
    mark.remove();
  }
}

function fieldLabel(view: FieldView | undefined, field: number): string {
  if (!view?.mark) return t("field-free", { field });
  return t(view.fading ? "field-fading" : "field-taken", { field, mark: view.mark.toUpperCase() });
}

function columnLabel(views: FieldView[], column: number): string {
  const marks = views.flatMap(({ mark }) => mark?.toUpperCase() ?? []).reverse();
  return marks.length > 0
    ? t("column-taken", { column, marks: marks.join(", ") })
    : t("column-free", { column });
}
