// What takes one change of a quiz back, and leaves later changes as they are.

import { hasFields, isListOf, isNumber, isRecord, isText } from "../checks";
import { isQuizRow, type Quiz, type QuizRow, quizIn } from "./quiz";

const FIELDS = ["typed", "list", "board", "isEdited"] as const;

/** Every part is as it was before the change. */
export interface Reversal {
  fields: Record<string, unknown>;
  settings: Record<string, unknown>;
  /** The ids of the rows that came. */
  added: string[];
  changed: QuizRow[];
  removed: { index: number; row: QuizRow }[];
}

export const isReversal = hasFields<Reversal>({
  fields: isRecord,
  settings: isRecord,
  added: isListOf(isText),
  changed: isListOf(isQuizRow),
  removed: isListOf(hasFields<Reversal["removed"][number]>({ index: isNumber, row: isQuizRow })),
});

function byId(rows: QuizRow[]): Map<string, QuizRow> {
  return new Map(rows.map((row) => [row.id, row]));
}

export function reversalOf(before: Quiz, after: Quiz): Reversal {
  const [old, present] = [byId(before.rows), byId(after.rows)];
  const settings = Object.entries(before.settings).filter(
    ([key, value]) => Reflect.get(after.settings, key) !== value,
  );
  // Other settings, or an end to its edits, are about to bring another board.
  const losesBoard = settings.length > 0 || before.isEdited !== after.isEdited;
  const fields = FIELDS.filter((key) => before[key] !== after[key] || (key === "board" && losesBoard));
  return {
    fields: Object.fromEntries(fields.map((key) => [key, before[key]])),
    settings: Object.fromEntries(settings),
    added: after.rows.filter((row) => !old.has(row.id)).map((row) => row.id),
    changed: before.rows.filter((row) => present.has(row.id) && present.get(row.id) !== row),
    removed: before.rows.flatMap((row, index) => (present.has(row.id) ? [] : { index, row })),
  };
}

export function reversed(quiz: Quiz, { fields, settings, added, changed, removed }: Reversal): Quiz {
  const unwanted = new Set([...added, ...removed.map(({ row }) => row.id)]);
  const originals = byId(changed);
  const rows = quiz.rows.filter((row) => !unwanted.has(row.id)).map((row) => originals.get(row.id) ?? row);
  for (const { index, row } of removed) rows.splice(index, 0, row);
  // A reversal may have come from the tab's storage.
  const checked = quizIn({ ...quiz, ...fields, rows, settings: { ...quiz.settings, ...settings } });
  return { ...checked, list: "list" in fields ? checked.list : quiz.list, isCurrent: false };
}

/** The rows that it puts back or puts right. */
export function restoredRows({ changed, removed }: Reversal): QuizRow[] {
  return [...removed.map(({ row }) => row), ...changed];
}

export function touchesRows(reversal: Reversal): boolean {
  const { added, fields } = reversal;
  return added.length + restoredRows(reversal).length > 0 || "typed" in fields || "list" in fields;
}
