// Taking a list into a quiz, and reading it again when its columns were misread.

import type { ListReading, ListReport } from "#wasm";
import { work } from "../program";
import { language, t } from "../words";
import { fromBase64, toBase64 } from "./base64";
import type { Draft, LastList, Quiz } from "./draft";

/** The browser has room for a few megabytes in all. */
const MOST_STORED_BYTES = 100_000;

/** The bytes of a list that was read on this screen, however many they are. */
const sources = new WeakMap<LastList, Uint8Array>();

export function sourceOf(list: LastList): Uint8Array | undefined {
  return list.source ? fromBase64(list.source) : sources.get(list);
}

function listed({ rows }: ListReading): Quiz["rows"] {
  return rows.map((row) => ({ ...row, isListed: true }));
}

function lastList(report: ListReport, roles: string[] | null, source: string | null): LastList {
  return { report, language: language(), roles, source };
}

/** Adds its questions to those that are there. A board file takes the place of everything. Returns what undoes it. */
export async function addList(
  draft: Draft,
  bytes: Uint8Array,
  fileName: string,
  signal: AbortSignal,
): Promise<() => void> {
  const written = await work(signal, "readWrittenBoard", bytes);
  if (written.kind === "board") {
    return draft.adopt(written, await work(signal, "fittedSettings", written.file, draft.quiz.settings));
  }
  if (fileName.endsWith(".toml")) {
    const problem = t("fault-at-line", { line: written.line, cause: written.cause });
    const report = { summary: null, problem, columns: [], skipped: [], otherReading: null };
    return draft.change({ list: lastList(report, null, null) });
  }
  const reading = await work(signal, "readList", bytes, null, language());
  const list = lastList(reading.report, null, bytes.length <= MOST_STORED_BYTES ? toBase64(bytes) : null);
  sources.set(list, bytes);
  const earlier = draft.quiz.rows.map((row) => ({ ...row, isListed: false }));
  const typed = reading.rows.length > 0 ? "" : draft.quiz.typed;
  return draft.change({ rows: [...earlier, ...listed(reading)], list, typed });
}

/** If these `roles` give no question, the rows stay, and the report says why. Returns what undoes it. */
export async function readAgain(
  draft: Draft,
  before: LastList,
  roles: string[],
  signal: AbortSignal,
): Promise<() => void> {
  const bytes = sourceOf(before) ?? new Uint8Array();
  const reading = await work(signal, "readList", bytes, roles, language());
  const list = lastList(reading.report, roles, before.source);
  sources.set(list, bytes);
  if (reading.rows.length === 0) {
    list.report.columns = before.report.columns.map((column, index) => ({
      ...column,
      role: roles[index] ?? column.role,
    }));
    return draft.change({ list });
  }
  const others = draft.quiz.rows.filter((row) => !row.isListed);
  return draft.change({ rows: [...others, ...listed(reading)], list, typed: "" });
}

/** Words its report anew if the page's language has changed since, and says whether it did. */
export async function translateReport(list: LastList, signal: AbortSignal): Promise<boolean> {
  const bytes = list.language !== language() && sourceOf(list);
  if (!bytes) return false;
  const { report } = await work(signal, "readList", bytes, list.roles, language());
  list.report = { ...report, columns: list.report.columns };
  list.language = language();
  return true;
}
