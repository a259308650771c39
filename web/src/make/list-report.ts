// How the last list was read: its layout, what each column was taken for, and the rows that were skipped.

import { columnRoles, type ListReport } from "#wasm";
import { button } from "../controls";
import { h } from "../dom";
import { icon } from "../icons";
import { language, t } from "../words";

/** More would bury the questions. */
const MOST_SKIPPED_IN_SIGHT = 3;

interface Rereading {
  isOpen: boolean;
  read: (roles: string[]) => void;
}

/** The cause, if the file is refused and there is nothing to ask about it. */
export function refusalOf({ problem, columns, skipped }: ListReport): string | undefined {
  return problem !== null && columns.length + skipped.length === 0 ? problem : undefined;
}

/** Without `rereading`, the list is no longer at hand. */
export function listReport(report: ListReport, rereading: Rereading | undefined): HTMLElement {
  const { summary, problem, skipped } = report;
  return h(
    "div",
    { class: "list-report" },
    summary && h("p", { class: "list-summary" }, summary),
    problem && h("p", { class: "problem", role: "alert" }, problem),
    rereading && columnsEditor(report, rereading),
    skipped.length > 0 &&
      h(
        "details",
        { class: "skipped", open: skipped.length <= MOST_SKIPPED_IN_SIGHT },
        h("summary", {}, icon("warning"), t("rows-skipped", { count: skipped.length })),
        h("p", {}, skipped.join("\n")),
      ),
  );
}

function columnsEditor(
  { columns, otherReading, problem }: ListReport,
  { isOpen, read }: Rereading,
): HTMLElement | false {
  if (columns.length < 2 && !otherReading) return false;
  const known = columnRoles(language());
  const roles = columns.map((column) => column.role);
  const columnCard = ({ role, heading, example }: ListReport["columns"][number], index: number) => {
    if (!heading && !example) return false;
    const options = known.map((each) =>
      h("option", { value: each.role, selected: each.role === role }, each.name),
    );
    const select = h(
      "select",
      { id: `column-${index}`, onchange: () => read(roles.with(index, select.value)) },
      ...options,
    );
    return h(
      "label",
      { class: "column", "data-role": role },
      h("strong", { dir: "auto" }, heading || t("column-number", { number: index + 1 })),
      h("span", { dir: "auto" }, example),
      select,
    );
  };
  const isInDoubt = problem !== null && columns.length > 1;
  return h(
    "details",
    { class: "columns", open: isOpen || isInDoubt },
    h("summary", { id: "columns" }, t("columns-misread")),
    columns.length > 1 && h("div", { class: "column-cards" }, ...columns.map(columnCard)),
    h(
      "div",
      { class: "row" },
      isInDoubt && button(t("columns-are-right"), () => read(roles), { icon: "check", class: "good" }),
      otherReading && button(otherReading.label, () => read(otherReading.roles)),
    ),
  );
}
