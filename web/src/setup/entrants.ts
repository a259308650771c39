// The list of those who are about to play.

import { type LevelName, type SeatView, seatsFor } from "#wasm";
import { type Check, hasFields, isListOf, isText, orNull } from "../checks";
import { type Child, fill, h } from "../dom";
import { icon } from "../icons";
import { notedForTab, noteForTab } from "../storage";
import { language, t } from "../words";

export interface Entrant {
  name: string;
  /** The computer's; `null` for a person. */
  level: LevelName["level"] | null;
}

/** The program refuses a level that it does not know. */
const isLevel = isText as Check<LevelName["level"]>;
const areEntrants = isListOf(hasFields<Entrant>({ name: isText, level: orNull(isLevel) }));

export const person = (): Entrant => ({ name: "", level: null });

interface Look {
  piece: (seated: SeatView, seat: number) => Node;
  /** What stands at the end of a row. */
  ending?: (seat: number, name: string) => Child;
}

/** The tab notes them, so that no other board, language or reload asks for the names again. */
export class Entrants {
  readonly element = h("ol", { class: "entrants" });
  readonly #key: string;
  readonly #look: Look;
  #all: Entrant[];

  constructor(key: string, usual: Entrant[], look: Look) {
    this.#key = key;
    this.#look = look;
    this.#all = notedForTab(key, areEntrants) ?? usual;
  }

  get all(): Entrant[] {
    return this.#all;
  }

  set(all: Entrant[]): void {
    this.#all = all;
    noteForTab(this.#key, all);
    const nameless = all.map(({ level }) => ({ name: "", level }));
    const unnamed = seatsFor(nameless, language());
    const pieces = all.map(() => h("span", { class: "entrant-pawn" }));
    // A name such as "Red Foxes" asks for a colour, so the pieces follow the typing.
    const drawPieces = () => {
      const named = all.some(({ name }) => name !== "") ? seatsFor(all, language()) : [];
      unnamed.forEach((seated, seat) => {
        pieces[seat]?.replaceChildren(this.#look.piece(named[seat] ?? seated, seat));
      });
    };
    const row = (entrant: Entrant, seat: number) => {
      const usual = unnamed[seat]?.name ?? "";
      const name = entrant.level
        ? h("span", { class: "entrant-computer" }, icon("computer"), usual)
        : this.#nameField(entrant, seat, usual, drawPieces);
      return h("li", {}, pieces[seat], name, this.#look.ending?.(seat, usual));
    };
    fill(this.element, ...all.map(row));
    drawPieces();
  }

  /** Leads to the first name that cannot be seated. */
  showRefused(): void {
    const field = this.element.children[seatsFor(this.#all, language()).length]?.querySelector("input");
    field?.setAttribute("aria-invalid", "true");
    field?.focus();
    field?.scrollIntoView({ block: "center" });
  }

  #nameField(entrant: Entrant, seat: number, usual: string, onChange: () => void): HTMLElement {
    const field = nameField(entrant.name, seat);
    field.placeholder = usual;
    field.addEventListener("input", () => {
      entrant.name = field.value;
      field.removeAttribute("aria-invalid");
      noteForTab(this.#key, this.#all);
      onChange();
    });
    return field;
  }
}

/** Enter leads on to the next name, and from the last to the form's large button. */
export function nameField(name: string, seat: number): HTMLInputElement {
  const field = h("input", {
    type: "text",
    class: "name-field",
    value: name,
    "aria-label": t("name-of-player", { number: seat + 1 }),
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "next",
    dir: "auto",
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const stops = [...(field.form?.querySelectorAll<HTMLElement>(".name-field, .primary") ?? [])];
    stops[stops.indexOf(field) + 1]?.focus();
  });
  return field;
}
