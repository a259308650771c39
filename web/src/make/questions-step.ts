// The first step: the questions come in, and are looked over.

import { largestList, type Row } from "#wasm";
import { announce, button, iconButton, toast } from "../controls";
import { type Child, fill, h } from "../dom";
import { bytesOf, chooseFile, takeDroppedFiles } from "../files";
import { drawing } from "../icons";
import { latest } from "../program";
import { redraw, type Visit } from "../router";
import { t } from "../words";
import type { Draft, LastList } from "./draft";
import { askInForm } from "./fields";
import { goToStep, onward, showStep } from "./frame";
import { listReport } from "./list-report";
import { addList, readAgain, sourceOf, translateReport } from "./lists";
import { askForQuestion } from "./question-form";
import { questionTable, rowId } from "./question-table";

/** Two thousand rows at once would freeze a phone. */
const PAGE_ROWS = 100;

export function questionsStep(visit: Visit, draft: Draft): void {
  new QuestionsStep(visit, draft).show();
}

function offerUndo(message: string, undo: () => void): void {
  const run = () => {
    undo();
    redraw();
  };
  toast(message, { label: t("undo"), run });
}

class QuestionsStep {
  readonly #visit: Visit;
  readonly #draft: Draft;
  readonly #card = h("section", { class: "card" });
  readonly #ending = h("div", { class: "step-ending" });
  readonly #nextSignal: () => AbortSignal;
  #page = 0;
  #showsColumns = false;

  constructor(visit: Visit, draft: Draft) {
    this.#visit = visit;
    this.#draft = draft;
    this.#nextSignal = latest(visit.signal);
  }

  async show(): Promise<void> {
    const { signal } = this.#visit;
    showStep(this.#visit, this.#draft, "questions", this.#card, this.#ending);
    this.#draw();
    // On a phone that would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches)
      this.#card.querySelector("textarea")?.focus({ preventScroll: true });
    takeDroppedFiles(signal, (file) => this.#takeFile(file));
    addEventListener("paste", (event) => this.#onPaste(event), { signal });
    const { list } = this.#draft.quiz;
    if (list && (await translateReport(list, this.#nextSignal()))) this.#draw();
  }

  /** The focus goes to the element of that id, or else to the heading. */
  #drawAndFocus(id = ""): void {
    this.#draw();
    (document.getElementById(id) ?? this.#card.querySelector("h2"))?.focus();
  }

  #draw(): void {
    const hasRows = this.#draft.quiz.rows.length > 0;
    const goOn = () => goToStep(this.#draft, "board");
    this.#card.removeAttribute("aria-busy");
    fill(this.#card, ...(hasRows ? this.#tableView() : this.#emptyView()));
    fill(
      this.#ending,
      hasRows
        ? onward(t("to-board"), goOn)
        : button(t("without-questions"), goOn, { class: "quiet plain-board" }),
    );
  }

  #emptyView(): Child[] {
    const { typed } = this.#draft.quiz;
    const text = listField(typed);
    const use = button(t("use-list"), () => this.#takeText(text.value), { class: "primary", icon: "check" });
    use.hidden = typed === "";
    text.addEventListener("input", () => {
      this.#draft.change({ typed: text.value });
      use.hidden = text.value === "";
    });
    const tryExample = async () => {
      await this.#takeText(t("example-list"));
      if (!this.#draft.quiz.settings.title) this.#draft.changeSettings({ title: t("example-title") });
    };
    const words = h("div", {}, h("h2", { tabindex: -1 }, t("your-questions")), h("p", {}, t("paste-help")));
    return [
      h("header", { class: "welcome" }, drawing("goose"), words),
      this.#report(),
      text,
      h(
        "div",
        { class: "row ways" },
        use,
        button(t("choose-list"), () => this.#chooseFile(), { icon: "folder" }),
        button(t("write-question"), () => this.#addRow(), { icon: "edit" }),
        button(t("try-example"), tryExample, { icon: "star" }),
      ),
      h("p", { class: "note" }, t("list-formats")),
    ];
  }

  #tableView(): Child[] {
    const { rows } = this.#draft.quiz;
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
    if (!list) return null;
    const rereading = { isOpen: this.#showsColumns, read: (roles: string[]) => this.#readAgain(list, roles) };
    return listReport(list.report, sourceOf(list) && rereading);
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
    else if (file) this.#takeFile(file);
  }

  #chooseFile(): void {
    chooseFile((file) => this.#takeFile(file));
  }

  #askForList(): void {
    const text = listField("");
    const dialog = askInForm({
      title: t("add-list"),
      content: [
        h("p", {}, t("paste-help")),
        text,
        button(t("choose-list"), () => this.#chooseFile(), { icon: "folder" }),
      ],
      read: () => text.value,
      take: (list) => this.#takeText(list),
    });
    dialog.classList.add("list-form");
    text.focus();
  }

  async #takeFile(file: File): Promise<void> {
    document.querySelector<HTMLDialogElement>(".list-form")?.close();
    await this.#take(await bytesOf(file, largestList()), file.name);
  }

  #takeText(text: string): Promise<void> {
    return this.#take(new TextEncoder().encode(text));
  }

  async #take(bytes: Uint8Array, fileName = ""): Promise<void> {
    const hadRows = this.#draft.quiz.rows.length > 0;
    this.#card.setAttribute("aria-busy", "true");
    const undo = await addList(this.#draft, bytes, fileName, this.#nextSignal());
    this.#showsColumns = false;
    this.#drawAndFocus();
    const { rows, list } = this.#draft.quiz;
    if (hadRows && !list?.report.problem) offerUndo(t("now-questions", { count: rows.length }), undo);
    else announce(list?.report.summary ?? "");
  }

  async #readAgain(list: LastList, roles: string[]): Promise<void> {
    const focused = document.activeElement?.id || "columns";
    const hadCorrections = this.#draft.quiz.rows.some((row) => row.isCorrected);
    const undo = await readAgain(this.#draft, list, roles, this.#nextSignal());
    this.#showsColumns = true;
    this.#drawAndFocus(focused);
    const summary = this.#draft.quiz.list?.report.summary;
    if (summary && hadCorrections) offerUndo(t("corrections-replaced"), undo);
    else announce(summary ?? "");
  }

  #addRow(): void {
    const add = (row: Row) => {
      const rows = [...this.#draft.quiz.rows, row];
      this.#draft.change({ rows });
      this.#page = Math.floor((rows.length - 1) / PAGE_ROWS);
      this.#drawAndFocus("add-question");
      toast(t("now-questions", { count: rows.length }));
    };
    askForQuestion(t("add-question"), undefined, add);
  }

  #correctRow(index: number): void {
    const { rows } = this.#draft.quiz;
    const correct = (row: Row) => {
      this.#draft.change({ rows: rows.with(index, { ...rows[index], ...row, isCorrected: true }) });
      this.#drawAndFocus(rowId(index));
    };
    askForQuestion(t("correct-question", { number: index + 1 }), rows[index], correct);
  }

  #removeRow(index: number): void {
    const rows = this.#draft.quiz.rows.toSpliced(index, 1);
    const undo = this.#draft.change(rows.length > 0 ? { rows } : { rows, list: null });
    this.#drawAndFocus(rowId(Math.min(index, rows.length - 1)));
    offerUndo(t("questions-removed", { count: 1 }), undo);
  }

  #removeAll(): void {
    const count = this.#draft.quiz.rows.length;
    const undo = this.#draft.change({ rows: [], list: null });
    this.#drawAndFocus();
    offerUndo(t("questions-removed", { count }), undo);
  }
}

function listField(text: string): HTMLTextAreaElement {
  const attributes = {
    class: "list-field",
    rows: 6,
    dir: "auto",
    "aria-label": t("list-field"),
    placeholder: t("list-sample"),
  };
  return h("textarea", attributes, text);
}
