// Taking a list into a quiz, and reading it again when its columns were misread.

import type { ListReading } from "#wasm";
import { work } from "../program";
import { language, t } from "../words";
import { fromBase64, toBase64 } from "./base64";
import type { Draft, Quiz } from "./draft";

/** The browser has room for a few megabytes in all. */
const MOST_STORED_BYTES = 100_000;

/** The bytes of the last list, for as long as the tab is open. */
let last: { id: string; bytes: Uint8Array } | undefined;

export function sourceOf({ id, quiz }: Draft): Uint8Array | undefined {
  if (quiz.list?.source) return fromBase64(quiz.list.source);
  return last?.id === id ? last.bytes : undefined;
}

function listed({ rows }: ListReading): Quiz["rows"] {
  return rows.map((row) => ({ ...row, isListed: true }));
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
    return draft.change({ list: { report, source: null } });
  }
  const reading = await work(signal, "readList", bytes, null, language());
  last = { id: draft.id, bytes };
  const source = bytes.length <= MOST_STORED_BYTES ? toBase64(bytes) : null;
  const earlier = draft.quiz.rows.map((row) => ({ ...row, isListed: false }));
  return draft.change({
    rows: [...earlier, ...listed(reading)],
    list: { report: reading.report, source },
    typed: reading.rows.length > 0 ? "" : draft.quiz.typed,
  });
}

/** If these `roles` give no question, the rows stay, and the report says why. Returns what undoes it. */
export async function readAgain(draft: Draft, roles: string[], signal: AbortSignal): Promise<() => void> {
  const reading = await work(signal, "readList", sourceOf(draft) ?? new Uint8Array(), roles, language());
  const { rows, list } = draft.quiz;
  const source = list?.source ?? null;
  if (reading.rows.length > 0) {
    const others = rows.filter((row) => !row.isListed);
    return draft.change({
      rows: [...others, ...listed(reading)],
      list: { report: reading.report, source },
      typed: "",
    });
  }
  const columns = list?.report.columns.map((column, index) => ({
    ...column,
    role: roles[index] ?? column.role,
  }));
  return draft.change({ list: { report: { ...reading.report, columns: columns ?? [] }, source } });
}
