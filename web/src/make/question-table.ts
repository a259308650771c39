// The questions as a table.

import { formOfRow, type Row } from "#wasm";
import { iconButton } from "../controls";
import { h } from "../dom";
import { icon } from "../icons";
import { t } from "../words";

interface RowActions {
  correct: (index: number) => void;
  remove: (index: number) => void;
}

/** The id of the button that corrects a row. */
export function rowId(index: number): string {
  return `question-${index}`;
}

/** `rows` are those of one page, and `first` is the index of the first. */
export function questionTable(rows: Row[], first: number, { correct, remove }: RowActions): HTMLElement {
  const tableRow = (row: Row, place: number) => {
    const index = first + place;
    const number = index + 1;
    const correction = iconButton("edit", t("correct-question", { number }), () => correct(index), "quiet");
    correction.id = rowId(index);
    const removal = iconButton("trash", t("remove-question", { number }), () => remove(index), "quiet");
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, String(number))),
      h("td", { class: "asked", dir: "auto", onclick: () => correct(index) }, row.ask),
      h("td", { class: "answered", onclick: () => correct(index) }, answers(row)),
      h("td", { class: "row-actions" }, correction, removal),
    );
  };
  const unseen = (text: string) => h("span", { class: "unseen" }, text);
  const headings = [unseen(t("question-number")), t("question"), t("answers"), unseen(t("question-actions"))];
  return h(
    "table",
    { class: "question-table" },
    h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, ...rows.map(tableRow)),
  );
}

function answers(row: Row): HTMLElement {
  const marked = formOfRow(row).answers;
  const chips = marked.map(({ text, right }) =>
    h(
      "li",
      { class: right && "is-right" },
      right && h("span", { role: "img", "aria-label": t("right") }, icon("check")),
      h("bdi", {}, text),
    ),
  );
  const isUnkeyed = row.answers.length === 0;
  return h("ul", { class: "chips" }, ...chips, isUnkeyed && h("li", { class: "note" }, t("group-decides")));
}
