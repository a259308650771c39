// What was typed into a form and never saved. It is there again after Escape, Back or a reload.

import { type Check, hasFields, isOneOf } from "../checks";
import { notedForTab, noteForTab } from "../storage";

export class Unsaved<Fields> {
  readonly #key: string;
  readonly #saved: string;
  /** What was left in the form, if it began from these same saved fields then. */
  readonly found: Fields | undefined;

  constructor(form: string, saved: Fields, check: Check<Fields>) {
    this.#key = `unsaved.${form}`;
    this.#saved = JSON.stringify(saved);
    const isNote = hasFields<{ saved: string; left: Fields }>({ saved: isOneOf([this.#saved]), left: check });
    this.found = notedForTab(this.#key, isNote)?.left;
  }

  note(left: Fields): void {
    noteForTab(this.#key, JSON.stringify(left) === this.#saved ? null : { saved: this.#saved, left });
  }

  forget(): void {
    noteForTab(this.#key, null);
  }
}
