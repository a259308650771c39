// The second step: the board appears by itself, and follows every change.

import type { MadeBoard, QuizSettings } from "#wasm";
import { announce, button, iconButton } from "../controls";
import { fill, h } from "../dom";
import { causeOf, latest } from "../program";
import type { Visit } from "../router";
import { t } from "../words";
import { BoardView } from "./board-view";
import type { Draft } from "./draft";
import { figuresView } from "./figures";
import { askForFile } from "./file-form";
import { goToStep, onward, type Step, showStep, waiting } from "./frame";
import { anotherSeed } from "./quiz";
import { type Reversal, touchesRows } from "./reversal";
import { settingsForm } from "./settings-form";
import { askForSquare } from "./square-form";
import { afterTyping } from "./typing";
import { offerUndo, undoButtons } from "./undo";
import { wayField } from "./way";

export function boardStep(visit: Visit, draft: Draft): void {
  new BoardStep(visit, draft).show();
}

class BoardStep {
  readonly #visit: Visit;
  readonly #draft: Draft;
  readonly #nextSignal: () => AbortSignal;
  readonly #settings = h("section", { class: "card quiz-settings" });
  readonly #figures = h("section", { class: "card figures", tabindex: -1 });
  readonly #view = new BoardView((square, title) => this.#changeSquare(square, title));
  readonly #table = h("section", { class: "board-table" });
  readonly #editedNote = h("p", { class: "note" }, t("edits-stay"));
  /** Unset while the board in sight is not that of the quiz. */
  #shown: MadeBoard | undefined;

  constructor(visit: Visit, draft: Draft) {
    this.#visit = visit;
    this.#draft = draft;
    this.#nextSignal = latest(visit.signal);
  }

  show(): void {
    const another = () => {
      this.#replaceBoard({ seed: anotherSeed(this.#draft.quiz.settings.seed), builtIn: null });
      this.#drawSettings();
    };
    const tools = h(
      "div",
      { class: "row board-tools" },
      button(t("another-board"), another, { icon: "dice" }),
      h("p", {}, t("tap-a-square")),
      iconButton("code", t("board-file"), () => this.#changeFile()),
    );
    const wait = h("div", { class: "waiting" }, ...waiting());
    fill(this.#table, h("div", { class: "board-place" }, this.#view.element, wait), tools);
    const { signal } = this.#visit;
    const leave = (step: Step) => goToStep(this.#draft, step);
    const ending = h(
      "div",
      { class: "step-ending" },
      undoButtons(this.#draft, signal),
      onward(t("to-play"), () => leave("play")),
    );
    showStep(this.#visit, "board", leave, this.#settings, this.#table, this.#figures, ending);
    this.#draft.onReplaced(signal, (reversal) => this.#follow(reversal));
    this.#follow();
  }

  /** A change of the questions is undone where it can be seen. */
  #follow(reversal?: Reversal): void {
    if (reversal && touchesRows(reversal) && !("board" in reversal.fields)) {
      goToStep(this.#draft, "questions");
      return;
    }
    this.#drawSettings();
    this.#makeBoard();
  }

  #drawSettings(): void {
    const change = (change: Partial<QuizSettings>, field?: string) => {
      this.#draft.changeSettings(change, field);
      this.#update(async (signal) => {
        await afterTyping(signal);
        return this.#draft.makeBoard(signal);
      });
    };
    const isUnfolded = this.#settings.querySelector("details")?.open ?? false;
    const fields = settingsForm(this.#draft.quiz, isUnfolded, {
      change,
      replaceBoard: (change, field) => this.#replaceBoard(change, field),
    });
    const onSwitch = () => {
      this.#follow();
      document.getElementById("way")?.focus();
    };
    const way = this.#draft.quiz.rows.length > 0 && wayField(this.#draft, onSwitch);
    fill(this.#settings, h("h2", { class: "unseen" }, t("quiz-settings")), way, ...fields, this.#editedNote);
  }

  #makeBoard(): Promise<void> {
    return this.#update((signal) => this.#draft.makeBoard(signal));
  }

  /** Shows the board that `make` gives. `wasMended` says that no more can be done for it. */
  async #update(make: (signal: AbortSignal) => Promise<MadeBoard>, wasMended = false): Promise<void> {
    const signal = this.#nextSignal();
    this.#shown = undefined;
    this.#editedNote.hidden = !this.#draft.quiz.isEdited;
    this.#setBusy(true);
    const heading = h("h2", { class: "unseen" }, t("what-it-reaches"));
    try {
      const made = await make(signal);
      const { isEdited, settings } = this.#draft.quiz;
      const advice = t(settings.builtIn === null ? "nearest-board" : "nearest-traditional");
      const remedy = isEdited && !wasMended ? { mend: () => this.#mend() } : { advice };
      const notes = made.notes.map((note) => h("p", { class: "caution" }, note));
      fill(this.#figures, heading, ...figuresView(made.figures, remedy), ...notes);
      this.#settings.querySelector("#quiz-title")?.setAttribute("placeholder", made.title);
      await this.#view.show(made, signal);
      if (signal.aborted) return;
      this.#shown = made;
      const { time, questions, misses } = made.figures;
      announce([misses.join(" ") || t("aims-met"), time, ...(questions ?? []), ...made.notes].join(" · "));
    } catch (error) {
      if (signal.aborted) return;
      fill(this.#figures, heading, h("p", { class: "problem", role: "alert" }, causeOf(error)));
      this.#figures.scrollIntoView({ block: "nearest" });
    }
    this.#setBusy(false);
  }

  #setBusy(isBusy: boolean): void {
    for (const part of [this.#table, this.#figures]) part.setAttribute("aria-busy", String(isBusy));
  }

  /** The names of the squares come along to it. */
  #replaceBoard(change: Partial<QuizSettings>, field?: string): void {
    const { settings, isEdited } = this.#draft.quiz;
    this.#draft.change({ settings: { ...settings, ...change }, isEdited: false }, field);
    if (isEdited) offerUndo(this.#draft, t("edits-left-behind"));
    this.#makeBoard();
  }

  #changeSquare(square: number, title: string): void {
    const shown = this.#shown;
    if (!shown) return;
    askForSquare({ file: shown.file, square, title }, this.#visit.signal, async (file, hasOtherEffect) => {
      if (file === shown.file) return;
      const isEdited = this.#draft.quiz.isEdited || hasOtherEffect;
      this.#draft.change({ board: { file, title: shown.title, purpose: shown.purpose }, isEdited });
      await this.#makeBoard();
      // On a phone the figures lie below the board.
      this.#figures.querySelector(".is-missed")?.scrollIntoView({ block: "nearest" });
    });
  }

  /** A board whose figures could not be found can still be put right here. */
  #changeFile(): void {
    const file = this.#shown?.file ?? this.#draft.quiz.board?.file;
    if (file === undefined) return;
    askForFile(file, this.#visit.signal, (board) => {
      this.#draft.adopt(board);
      this.#follow();
    });
  }

  #mend(): void {
    if (!this.#shown) return;
    this.#figures.focus({ preventScroll: true });
    this.#update((signal) => this.#draft.mendBoard(signal), true);
  }
}
