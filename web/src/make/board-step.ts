// The second step: the board appears by itself, and follows every change.

import type { MadeBoard, QuizSettings } from "#wasm";
import { announce, button, iconButton } from "../controls";
import { fill, h } from "../dom";
import { causeOf, latest } from "../program";
import type { Visit } from "../router";
import { t } from "../words";
import { BoardView } from "./board-view";
import { anotherSeed, type Draft } from "./draft";
import { figuresView } from "./figures";
import { askForFile } from "./file-form";
import { goToStep, onward, showStep, waiting } from "./frame";
import { settingsForm } from "./settings-form";
import { askForSquare } from "./square-form";
import { afterTyping } from "./typing";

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
  readonly #waiting = h("div", { class: "waiting" });
  readonly #undoButton = iconButton("undo", t("undo"), () => this.#undo());
  /** What undoes each change of the board, the last one last. */
  readonly #undoings: (() => void)[] = [];
  /** Unset while the board in sight is not that of the quiz. */
  #shown: MadeBoard | undefined;

  constructor(visit: Visit, draft: Draft) {
    this.#visit = visit;
    this.#draft = draft;
    this.#nextSignal = latest(visit.signal);
  }

  show(): void {
    const another = () => {
      this.#replaceBoard({ seed: anotherSeed(), builtIn: null });
      this.#drawSettings();
    };
    const tools = h(
      "div",
      { class: "row board-tools" },
      button(t("another-board"), another, { icon: "dice" }),
      h("p", {}, t("tap-a-square")),
      this.#undoButton,
      iconButton("code", t("board-file"), () => this.#changeFile()),
    );
    fill(this.#table, h("div", { class: "board-place" }, this.#view.element, this.#waiting), tools);
    const ending = h(
      "div",
      { class: "step-ending" },
      onward(t("to-play"), () => goToStep(this.#draft, "play")),
    );
    showStep(this.#visit, this.#draft, "board", this.#settings, this.#table, this.#figures, ending);
    this.#drawSettings();
    this.#makeBoard();
  }

  #drawSettings(): void {
    const change = (change: Partial<QuizSettings>) => {
      this.#draft.changeSettings(change);
      this.#update(async (signal) => {
        await afterTyping(signal);
        return this.#draft.makeBoard(signal);
      });
    };
    const isUnfolded = this.#settings.querySelector("details")?.open ?? false;
    const fields = settingsForm(this.#draft.quiz, isUnfolded, {
      change,
      replaceBoard: (change) => this.#replaceBoard(change),
    });
    fill(this.#settings, h("h2", { class: "unseen" }, t("quiz-settings")), ...fields);
  }

  #makeBoard(): Promise<void> {
    return this.#update((signal) => this.#draft.makeBoard(signal));
  }

  /** Shows the board that `make` gives. `wasMended` says that no more can be done for it. */
  async #update(make: (signal: AbortSignal) => Promise<MadeBoard>, wasMended = false): Promise<void> {
    const signal = this.#nextSignal();
    this.#shown = undefined;
    this.#undoButton.disabled = this.#undoings.length === 0;
    fill(this.#waiting, ...waiting(this.#draft));
    this.#setBusy(true);
    const heading = h("h2", { class: "unseen" }, t("what-it-reaches"));
    try {
      const made = await make(signal);
      const canMend = this.#draft.quiz.isEdited && !wasMended;
      fill(this.#figures, heading, ...figuresView(made.figures, canMend ? () => this.#mend() : undefined));
      this.#settings.querySelector("#quiz-title")?.setAttribute("placeholder", made.title);
      await this.#view.show(made, signal);
      if (signal.aborted) return;
      this.#shown = made;
      const { time, questions, misses } = made.figures;
      announce([misses.join(" ") || t("aims-met"), time, ...(questions ?? [])].join(" · "));
    } catch (error) {
      if (signal.aborted) return;
      fill(this.#figures, heading, h("p", { class: "problem", role: "alert" }, causeOf(error)));
    }
    this.#setBusy(false);
  }

  #setBusy(isBusy: boolean): void {
    for (const part of [this.#table, this.#figures]) part.setAttribute("aria-busy", String(isBusy));
  }

  /** The title, the teams and the minutes are no part of what is undone. */
  #remember(): void {
    const { board, isEdited, settings } = this.#draft.quiz;
    this.#undoings.push(() => {
      this.#draft.change({ board, isEdited });
      this.#draft.changeSettings({ seed: settings.seed, builtIn: settings.builtIn });
    });
  }

  #undo(): void {
    this.#undoings.pop()?.();
    if (this.#undoings.length === 0) this.#figures.focus({ preventScroll: true });
    this.#drawSettings();
    this.#makeBoard();
  }

  #replaceBoard(change: Partial<QuizSettings>): void {
    this.#remember();
    this.#draft.change({ settings: { ...this.#draft.quiz.settings, ...change }, isEdited: false });
    this.#makeBoard();
  }

  #changeSquare(square: number, title: string): void {
    const shown = this.#shown;
    if (!shown) return;
    askForSquare({ file: shown.file, square, title }, this.#visit.signal, async (file) => {
      if (file === shown.file) return;
      this.#remember();
      this.#draft.change({ board: { file, title: shown.title }, isEdited: true });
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
      this.#undoings.push(this.#draft.adopt(board));
      this.#drawSettings();
      this.#makeBoard();
    });
  }

  #mend(): void {
    const shown = this.#shown;
    if (!shown) return;
    this.#remember();
    this.#figures.focus({ preventScroll: true });
    this.#update((signal) => this.#draft.makeBoard(signal, { mends: true }), true);
  }
}
