// The first step: the questions come in, and are looked over.

import { largestList, type Row } from "#wasm";
import { announce, button, iconButton, toast } from "../controls";
import { type Child, fill, h } from "../dom";
import { bytesOf, chooseFile } from "../files";
import { drawing } from "../icons";
import { causeOf } from "../program";
import type { Visit } from "../router";
import { t } from "../words";
import { type Draft, withIds } from "./draft";
import { goToStep, onward, type Step, showStep } from "./frame";
import { listReport } from "./list-report";
import { addList, prepareReport, readAgain, reportOf } from "./lists";
import { askForQuestion } from "./question-form";
import { questionTable, rowId } from "./question-table";
import type { QuizRow } from "./quiz";
import { type Reversal, restoredRows, touchesRows } from "./reversal";
import { offerUndo, undoButtons } from "./undo";
import { wayCard } from "./way";

/** Two thousand rows at once would freeze a phone. */
const PAGE_ROWS = 100;

let shown: QuestionsStep | undefined;

export function questionsStep(visit: Visit, draft: Draft): void {
  shown = new QuestionsStep(visit, draft);
  visit.signal.addEventListener("abort", () => {
    shown = undefined;
  });
  shown.show();
}

/** On whichever step it was dropped, it is read where the questions are. */
export function takeDroppedFile(draft: Draft, file: File): void {
  if (!shown) goToStep(draft, "questions");
  shown?.takeFile(file);
}

class QuestionsStep {
  readonly #visit: Visit;
  readonly #draft: Draft;
  readonly #card = h("section", { class: "card" });
  readonly #wayOn = h("div", { class: "way-on" });
  /** Why the last list was refused. */
  readonly #problem = h("p", { class: "problem refusal", role: "alert", tabindex: -1 });
  /** Lists are read one after the other, and the step is left after the last. */
  #jobs = Promise.resolve();
  #page = 0;
  #showsColumns = false;
  /** Whether the field for a list stands above the table. */
  #addsList = false;

  constructor(visit: Visit, draft: Draft) {
    this.#visit = visit;
    this.#draft = draft;
  }

  show(): void {
    const { signal } = this.#visit;
    const ending = h("div", { class: "step-ending" }, undoButtons(this.#draft, signal), this.#wayOn);
    showStep(
      this.#visit,
      "questions",
      (step) => this.#leave(step),
      wayCard(this.#draft, signal),
      this.#card,
      ending,
    );
    addEventListener("paste", (event) => this.#onPaste(event), { signal });
    this.#draft.onReplaced(signal, (reversal) => this.#follow(reversal));
    this.#enqueue(async () => {
      await prepareReport(this.#draft.quiz.list, signal);
      this.#draw();
      // On a phone that would bring up the keyboard.
      if (matchMedia("(pointer: fine)").matches)
        this.#card.querySelector("textarea")?.focus({ preventScroll: true });
    });
  }

  #enqueue(job: () => void | Promise<void>): void {
    this.#jobs = this.#jobs.then(job).catch((error) => this.#refuse(causeOf(error)));
  }

  /** What has been typed or asked about is dealt with first, and the maker sees what came of it. */
  #leave(step: Step): void {
    this.#enqueue(() => {
      const { typed, rows, list } = this.#draft.quiz;
      const isAsked = rows.length === 0 && list && reportOf(list);
      if (isAsked) this.#refuse(t("settle-list-first"));
      else if (typed.trim() !== "") this.#takeText(typed);
      else goToStep(this.#draft, step);
    });
  }

  /** A change of the board is undone where it can be seen. */
  #follow(reversal?: Reversal): void {
    if (reversal && !touchesRows(reversal) && !("together" in reversal.settings)) {
      goToStep(this.#draft, "board");
      return;
    }
    this.#enqueue(async () => {
      await prepareReport(this.#draft.quiz.list, this.#visit.signal);
      const restored = reversal && restoredRows(reversal)[0];
      const index = this.#draft.quiz.rows.findIndex((row) => row.id === restored?.id);
      if (index >= 0) this.#page = Math.floor(index / PAGE_ROWS);
      this.#draw();
      document.getElementById(rowId(index))?.scrollIntoView({ block: "nearest" });
    });
  }

  /** The focus goes to the element of that id, or else to the heading. */
  #drawAndFocus(id = ""): void {
    this.#draw();
    (document.getElementById(id) ?? this.#card.querySelector("h2"))?.focus();
  }

  #draw(): void {
    const hasRows = this.#draft.quiz.rows.length > 0;
    fill(this.#problem);
    this.#card.removeAttribute("aria-busy");
    fill(this.#card, ...(hasRows ? this.#tableView() : this.#emptyView()));
    this.#drawWayOn();
  }

  #drawWayOn(): void {
    const { rows, typed, list } = this.#draft.quiz;
    const goWithout = () => {
      if (list) this.#draft.change({ list: null });
      goToStep(this.#draft, "board");
    };
    const without =
      typed.trim() === "" && button(t("without-questions"), goWithout, { class: "quiet plain-board" });
    fill(this.#wayOn, rows.length > 0 ? onward(t("to-board"), () => this.#leave("board")) : without);
  }

  #refuse(cause: string): void {
    this.#draw();
    fill(this.#problem, cause);
    this.#problem.focus();
  }

  #emptyView(): Child[] {
    const tryExample = () => this.#takeText(t("example-list"), t("example-title"));
    const words = h("div", {}, h("h2", { tabindex: -1 }, t("your-questions")), h("p", {}, t("paste-help")));
    return [
      h("header", { class: "welcome" }, drawing("goose"), words),
      this.#problem,
      this.#report(),
      ...this.#listField(
        button(t("write-question"), () => this.#addRow(), { icon: "edit" }),
        button(t("try-example"), tryExample, { icon: "star" }),
      ),
      h("p", { class: "note" }, t("list-formats")),
    ];
  }

  /** What is typed stays in it until it has given questions. */
  #listField(...otherWays: HTMLElement[]): HTMLElement[] {
    const { typed } = this.#draft.quiz;
    const attributes = { rows: 6, dir: "auto", "aria-label": t("list-field"), placeholder: t("list-sample") };
    const text = h("textarea", { id: "list-field", class: "list-field", ...attributes }, typed);
    const use = button(t("use-list"), () => this.#takeText(text.value), { class: "primary", icon: "check" });
    use.hidden = typed === "";
    text.addEventListener("input", () => {
      this.#draft.change({ typed: text.value }, text.id);
      use.hidden = text.value === "";
      this.#drawWayOn();
    });
    const choose = button(t("choose-list"), () => chooseFile((file) => this.takeFile(file)), {
      icon: "folder",
    });
    return [text, h("div", { class: "row ways" }, use, choose, ...otherWays)];
  }

  #tableView(): Child[] {
    const { rows, typed } = this.#draft.quiz;
    this.#page = Math.min(this.#page, Math.ceil(rows.length / PAGE_ROWS) - 1);
    const first = this.#page * PAGE_ROWS;
    const actions = {
      correct: (index: number) => this.#correctRow(index),
      remove: (index: number) => this.#removeRow(index),
    };
    return [
      h(
        "header",
        { class: "table-head" },
        h("h2", { tabindex: -1 }, drawing("question"), t("question-count", { count: rows.length })),
        h(
          "div",
          { class: "row" },
          button(t("add-question"), () => this.#addRow(), { icon: "plus", id: "add-question" }),
          button(t("add-list"), () => this.#askForList(), { icon: "folder" }),
          iconButton("trash", t("remove-questions"), () => this.#removeAll()),
        ),
      ),
      this.#problem,
      ...(this.#addsList || typed !== "" ? this.#listField() : []),
      this.#report(),
      rows.length > PAGE_ROWS && this.#pagePicker(),
      questionTable(rows.slice(first, first + PAGE_ROWS), first, actions),
    ];
  }

  #pagePicker(): HTMLElement {
    const count = this.#draft.quiz.rows.length;
    const option = (_: unknown, page: number) => {
      const range = { first: page * PAGE_ROWS + 1, last: Math.min((page + 1) * PAGE_ROWS, count) };
      return h("option", { selected: page === this.#page }, t("questions-from-to", range));
    };
    const options = Array.from({ length: Math.ceil(count / PAGE_ROWS) }, option);
    const select = h(
      "select",
      { id: "page", class: "page-picker", "aria-label": t("questions-shown") },
      ...options,
    );
    select.addEventListener("change", () => {
      this.#page = select.selectedIndex;
      this.#drawAndFocus(select.id);
    });
    return select;
  }

  #report(): Child {
    const { list } = this.#draft.quiz;
    const report = list && reportOf(list);
    return (
      report && listReport(report, { isOpen: this.#showsColumns, read: (roles) => this.#readAgain(roles) })
    );
  }

  /** A list is read as soon as it is pasted, unless it is meant to join what is being typed. */
  #onPaste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const isTyping = target instanceof HTMLTextAreaElement && target.value !== "";
    const text = clipboardData?.getData("text/plain");
    const file = clipboardData?.files[0];
    if (isTyping || document.querySelector("dialog")) return;
    event.preventDefault();
    // A spreadsheet offers a picture of its cells beside their text.
    if (text) this.#takeText(text);
    else if (file) this.takeFile(file);
  }

  #askForList(): void {
    this.#addsList = true;
    this.#drawAndFocus("list-field");
  }

  takeFile(file: File): void {
    this.#enqueue(async () => {
      await this.#take({ bytes: await bytesOf(file, largestList()), fileName: file.name });
    });
  }

  #takeText(text: string, title = ""): void {
    this.#enqueue(() => this.#take({ bytes: new TextEncoder().encode(text), title }));
  }

  async #take(list: Parameters<typeof addList>[1]): Promise<void> {
    const before = this.#draft.quiz.rows.length;
    this.#card.setAttribute("aria-busy", "true");
    const refusal = await addList(this.#draft, list, this.#visit.signal);
    if (refusal) return this.#refuse(refusal);
    const { rows, list: read } = this.#draft.quiz;
    // Such a board file has nothing to show here.
    if (rows.length === 0 && !read) return goToStep(this.#draft, "board");
    this.#showsColumns = false;
    this.#addsList = false;
    this.#drawAndFocus();
    this.#card.querySelector(".list-question")?.scrollIntoView({ block: "start" });
    const count = rows.length;
    if (before > 0 && count > before) offerUndo(this.#draft, t("now-questions", { count }));
    else this.#announceReading();
  }

  #announceReading(): void {
    const { list } = this.#draft.quiz;
    announce((list && reportOf(list)?.summary) ?? "");
  }

  #readAgain(roles: string[]): void {
    const focused = document.activeElement?.id || "columns";
    this.#enqueue(async () => {
      const { list } = this.#draft.quiz;
      if (list) await readAgain(this.#draft, list, roles, this.#visit.signal);
      this.#showsColumns = true;
      this.#drawAndFocus(focused);
      this.#announceReading();
    });
  }

  #addRow(): void {
    const add = (row: Row) => {
      const rows = [...this.#draft.quiz.rows, ...withIds([row])];
      this.#draft.change({ rows });
      this.#page = Math.floor((rows.length - 1) / PAGE_ROWS);
      this.#drawAndFocus("add-question");
      toast(t("now-questions", { count: rows.length }));
    };
    askForQuestion(t("add-question"), undefined, add);
  }

  #correctRow(index: number): void {
    const old = this.#draft.quiz.rows[index];
    if (!old) return;
    const correct = (row: Row) => {
      const corrected: QuizRow = { ...old, ...row, isCorrected: true };
      // Another tab may have moved or deleted it meanwhile.
      const { rows } = this.#draft.quiz;
      const place = rows.findIndex(({ id }) => id === old.id);
      this.#draft.change({ rows: place < 0 ? [...rows, corrected] : rows.with(place, corrected) });
      this.#drawAndFocus(rowId(place));
    };
    askForQuestion(t("correct-question", { number: index + 1 }), old, correct);
  }

  #removeRow(index: number): void {
    const rows = this.#draft.quiz.rows.toSpliced(index, 1);
    this.#draft.change(rows.length > 0 ? { rows } : { rows, list: null });
    this.#drawAndFocus(rowId(Math.min(index, rows.length - 1)));
    offerUndo(this.#draft, t("questions-removed", { count: 1 }));
  }

  #removeAll(): void {
    const count = this.#draft.quiz.rows.length;
    this.#draft.change({ rows: [], list: null });
    this.#drawAndFocus();
    offerUndo(this.#draft, t("questions-removed", { count }));
  }
}
