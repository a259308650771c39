// How a list was read: its layout, its first rows with what each column is, and what was left out. Where that is
// unclear, the same table comes with a question.

import { columnRoles, type ListPreview, type ListReport } from "#wasm";
import { button } from "../controls";
import { type Child, h } from "../dom";
import { icon } from "../icons";
import { language, t } from "../words";

/** More would bury the questions. */
const MOST_SKIPPED_IN_SIGHT = 3;

interface Rereading {
  isOpen: boolean;
  read: (words: string[]) => void;
}

/** The cause, if the file is refused and there is nothing to ask about it. */
export function refusalOf({ problem, columns, skipped, preview }: ListReport): string | undefined {
  const isOpen = preview?.isQuestion || columns.length + skipped.length > 0;
  return isOpen ? undefined : (problem ?? undefined);
}

/** Without `rereading`, the list is no longer at hand. */
export function listReport(report: ListReport, rereading: Rereading | undefined): HTMLElement {
  const { summary, problem, skipped, leftOut, preview } = report;
  return h(
    "div",
    { class: "list-report" },
    preview?.isQuestion && rereading
      ? question(report, preview, rereading)
      : problem && h("p", { class: "problem", role: "alert" }, problem),
    summary && h("p", { class: "list-summary" }, summary, leftOut && ` ${leftOut}`),
    preview && !preview.isQuestion && rereading && otherReadings(report, preview, rereading),
    skipped.length > 0 &&
      h(
        "details",
        { class: "skipped", open: skipped.length <= MOST_SKIPPED_IN_SIGHT },
        h("summary", {}, icon("warning"), t("rows-skipped", { count: skipped.length })),
        h("p", {}, skipped.join("\n")),
      ),
  );
}

function question(report: ListReport, preview: ListPreview, { read }: Rereading): HTMLElement {
  return h(
    "div",
    { class: "list-question" },
    h("p", { role: "alert" }, report.problem),
    firstRows(report, preview, read),
    readingButtons(preview, read),
  );
}

function otherReadings(report: ListReport, preview: ListPreview, { isOpen, read }: Rereading): Child {
  const isTable = report.columns.length > 1;
  if (!isTable && preview.readings.length === 0) return false;
  const [withHeader, withoutHeader] = preview.header;
  const onchange = () => read([...rolesOf(report), (box.checked ? withHeader : withoutHeader).word]);
  const box = h("input", { type: "checkbox", id: "has-header", checked: hasHeader(report), onchange });
  return h(
    "details",
    { class: "columns", open: isOpen || (isTable && report.problem !== null) },
    h("summary", { id: "columns" }, t("columns-misread")),
    isTable && firstRows(report, preview, read),
    isTable && h("label", { class: "has-header" }, box, withHeader.label),
    readingButtons(preview, read),
  );
}

function readingButtons({ readings }: ListPreview, read: Rereading["read"]): Child {
  const buttons = readings.map(({ word, label }) => button(label, () => read([word])));
  return buttons.length > 0 && h("div", { class: "row readings" }, ...buttons);
}

function rolesOf({ columns }: ListReport): string[] {
  return columns.map((column) => column.role);
}

function hasHeader({ columns }: ListReport): boolean {
  return columns.some((column) => column.heading !== "");
}

/** Above each column is what it holds, which can be changed. Lines that are no table have no such row. */
function firstRows(report: ListReport, preview: ListPreview, read: Rereading["read"]): HTMLElement {
  const { columns } = report;
  const known = columnRoles(language());
  const headerWord = preview.header[hasHeader(report) ? 0 : 1].word;
  const head = ({ role, heading }: ListReport["columns"][number], index: number) => {
    const options = known.map((each) =>
      h("option", { value: each.role, selected: each.role === role }, each.name),
    );
    const onchange = () => read([...rolesOf(report).with(index, select.value), headerWord]);
    const name = t("column-number", { number: index + 1 });
    const select = h("select", { id: `column-${index}`, "aria-label": name, onchange }, ...options);
    return h("th", { "data-role": role }, select, heading && h("span", { dir: "auto" }, heading));
  };
  const isShown = (index: number) => {
    const column = columns[index];
    return column?.example !== "" || column.role !== "-";
  };
  const cell = (text: string, index: number) =>
    isShown(index) && h("td", { dir: "auto", "data-role": columns[index]?.role }, text);
  const heads = columns.map((column, index) => isShown(index) && head(column, index));
  return h(
    "div",
    { class: "first-rows" },
    h(
      "table",
      {},
      heads.length > 0 && h("thead", {}, h("tr", {}, ...heads)),
      h("tbody", {}, ...preview.rows.map((row) => h("tr", {}, ...row.map(cell)))),
    ),
  );
}
