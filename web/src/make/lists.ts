// Taking a list into a quiz, and reading it again when it was misread.

import type { ListReport, Row } from "#wasm";
import { work } from "../program";
import { freshId } from "../storage";
import { language, t } from "../words";
import { fromBase64, toBase64 } from "./base64";
import { type Draft, withIds } from "./draft";
import { refusalOf } from "./list-report";
import type { LastList, Quiz, QuizRow } from "./quiz";

/** The browser has room for a few megabytes in all. */
const MOST_STORED_BYTES = 100_000;

/** The bytes of the lists that this tab has read, however many they are, by their ids. */
const sources = new Map<string, Uint8Array>();
/** By `keyOf` their lists. */
const reports = new Map<string, ListReport>();

function sourceOf({ id, source }: LastList): Uint8Array | undefined {
  return source ? fromBase64(source) : sources.get(id);
}

function keyOf({ id, roles, source }: LastList): string {
  return JSON.stringify([id, roles, language(), source]);
}

/** It is at hand once `prepareReport` has been awaited, unless the list was too large to store. */
export function reportOf(list: LastList): ListReport | undefined {
  return reports.get(keyOf(list));
}

export async function prepareReport(list: LastList | null, signal: AbortSignal): Promise<void> {
  const bytes = list && !reportOf(list) && sourceOf(list);
  if (bytes) await readRows(list, bytes, signal);
}

/** A row's id says where in the list it begins, so every reading gives it the same. */
async function readRows(list: LastList, bytes: Uint8Array, signal: AbortSignal): Promise<QuizRow[]> {
  const { rows, report } = await work(signal, "readList", bytes, list.roles, language());
  reports.set(keyOf(list), report);
  const counts = new Map<Row["origin"], number>();
  return rows.map((row) => {
    const count = (counts.get(row.origin) ?? 0) + 1;
    counts.set(row.origin, count);
    return { ...row, id: `${list.id}.${row.origin}.${count}` };
  });
}

/** What was typed is spent once it has given questions. */
function typedBeside(bytes: Uint8Array, { typed }: Quiz): string {
  return new TextDecoder().decode(bytes) === typed ? "" : typed;
}

/**
 * Adds the questions of a list or a board file, and gives an untitled quiz the `title`. In an empty quiz a board file brings
 * its board too. If the file is refused, nothing changes, and the cause is returned.
 */
export async function addList(
  draft: Draft,
  { bytes, fileName = "", title = "" }: { bytes: Uint8Array; fileName?: string; title?: string },
  signal: AbortSignal,
): Promise<string | undefined> {
  const written = await work(signal, "readWrittenBoard", bytes);
  if (written.kind === "board") {
    if (draft.quiz.rows.length === 0) {
      draft.adopt(written, await work(signal, "fittedSettings", written.file, draft.quiz.settings));
    } else if (written.rows.length === 0) {
      return t("board-has-no-questions");
    } else {
      draft.change({ rows: [...draft.quiz.rows, ...withIds(written.rows)] });
    }
    draft.keep({ typed: typedBeside(bytes, draft.quiz) });
    return undefined;
  }
  if (fileName.endsWith(".toml")) return t("fault-at-line", { line: written.line, cause: written.cause });

  const source = bytes.length <= MOST_STORED_BYTES ? toBase64(bytes) : null;
  const list: LastList = { id: freshId(), roles: null, source, given: [] };
  const rows = await readRows(list, bytes, signal);
  const report = reportOf(list);
  const refusal = report && refusalOf(report);
  if (refusal) return refusal;
  if (!source) sources.set(list.id, bytes);
  const { quiz } = draft;
  draft.change({
    rows: [...quiz.rows, ...rows],
    list: { ...list, given: rows.map((row) => row.id) },
    typed: rows.length > 0 ? typedBeside(bytes, quiz) : quiz.typed,
    settings: { ...quiz.settings, title: quiz.settings.title || title },
  });
  return undefined;
}

/** Deleted rows stay deleted, and corrected ones corrected. If these `roles` give no question, all rows stay. */
export async function readAgain(
  draft: Draft,
  before: LastList,
  roles: string[],
  signal: AbortSignal,
): Promise<void> {
  const bytes = sourceOf(before) ?? new Uint8Array();
  const list = { ...before, roles };
  const read = await readRows(list, bytes, signal);
  if (read.length === 0) return draft.change({ list });

  const { rows } = draft.quiz;
  const isListed = (row: QuizRow) => row.id.startsWith(`${list.id}.`);
  const present = new Set(rows.map((row) => row.id));
  const deleted = before.given.filter((id) => !present.has(id));
  const corrected = rows.filter((row) => isListed(row) && row.isCorrected);
  const settled = new Set([...deleted, ...corrected.map((row) => row.id)]);
  const listed = [...corrected, ...read.filter((row) => !settled.has(row.id))];
  listed.sort((one, other) => (one.origin ?? 0) - (other.origin ?? 0));
  const place = rows.some(isListed) ? rows.findIndex(isListed) : rows.length;
  draft.change({
    rows: rows.filter((row) => !isListed(row)).toSpliced(place, 0, ...listed),
    list: { ...list, given: [...deleted, ...listed.map((row) => row.id)] },
    typed: typedBeside(bytes, draft.quiz),
  });
}
