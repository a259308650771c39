// A quiz as the browser stores it, and how far what is found there is believed.

import { type QuizSettings, quizLimits, type Row } from "#wasm";
import {
  type Check,
  hasFields,
  isFlag,
  isListOf,
  isNumber,
  isRecord,
  isText,
  orMissing,
  orNull,
} from "../checks";
import { freshSeed } from "../program";

/** A board's number is short enough to be noted down. */
const SEEDS = 100_000;

export interface QuizRow extends Row {
  /** That of a listed row begins with its list's. */
  id: string;
  isCorrected?: boolean;
}

/** The last list that was read. */
export interface LastList {
  id: string;
  /** What has been said of how to read it. */
  roles: string[] | null;
  /** Its bytes in Base64, unless they are too many to store. */
  source: string | null;
  /** The ids of the rows that it has given. Those that the quiz lacks have been deleted. */
  given: string[];
}

export interface Quiz {
  rows: QuizRow[];
  /** What was typed into the field for a list, and has not been read yet. */
  typed: string;
  list: LastList | null;
  settings: QuizSettings;
  /** `purpose` is what its squares were designed for, if they were. */
  board: { file: string; title: string; purpose?: string } | null;
  /** Whether the board was made from these very rows and settings. */
  isCurrent: boolean;
  /** Whether the maker has changed what its squares do. */
  isEdited: boolean;
  printing: { paper: string; answerKey: boolean } | null;
  changed: number;
}

const isTexts = isListOf(isText);
const rowFields = {
  ask: isText,
  answers: isTexts,
  choices: isTexts,
  shuffle: isFlag,
  origin: orMissing(isNumber),
};
const isRow = hasFields<Row>(rowFields);
export const isQuizRow = hasFields<QuizRow>({ ...rowFields, id: isText, isCorrected: orMissing(isFlag) });
const isList = hasFields<LastList>({
  id: isText,
  roles: orNull(isTexts),
  source: orNull(isText),
  given: isTexts,
});
const isBoard = hasFields<NonNullable<Quiz["board"]>>({
  file: isText,
  title: isText,
  purpose: orMissing(isText),
});
const isPrinting = hasFields<NonNullable<Quiz["printing"]>>({ paper: isText, answerKey: isFlag });

export function anotherSeed(than = 0): number {
  return (than + 1 + (freshSeed() % (SEEDS - 1))) % SEEDS;
}

function or<T>(usual: T, check: Check<T>, value: unknown): T {
  return check(value) ? value : usual;
}

function isCount(value: unknown): value is number {
  return isNumber(value) && Number.isInteger(value) && value >= 0 && value < 2 ** 32;
}

function settingsIn(stored: Record<string, unknown>): QuizSettings {
  // Version 0.1 had only turns.
  const together = or(stored.teams === undefined, isFlag, stored.together);
  const { usual } = quizLimits(together);
  return {
    together,
    title: or(usual.title, isText, stored.title),
    teams: or(usual.teams, isCount, stored.teams),
    minutes: or(usual.minutes, isNumber, stored.minutes),
    secondsPerThrow: or(usual.secondsPerThrow, isNumber, stored.secondsPerThrow),
    secondsPerQuestion: or(usual.secondsPerQuestion, isNumber, stored.secondsPerQuestion),
    rightPercent: Math.min(or(usual.rightPercent, isCount, stored.rightPercent), 100),
    seed: or(anotherSeed(), isCount, stored.seed),
    builtIn: or(usual.builtIn, orNull(isText), stored.builtIn),
  };
}

/** Version 0.1 gave rows and lists no ids, and marked the rows of the last list. */
function rowsIn(stored: unknown[]): QuizRow[] {
  return stored.filter(isRow).map((row, index) => {
    const maker = "isListed" in row && row.isListed ? "list" : "row";
    return isQuizRow(row) ? row : { ...row, id: `${maker}.${index}` };
  });
}

/** A part that is missing or damaged has its usual value, so the rest is not lost with it. */
export function quizIn(stored: Record<string, unknown>): Quiz {
  const board = or(null, orNull(isBoard), stored.board);
  const list = isRecord(stored.list) && { id: "list", given: [], ...stored.list };
  return {
    rows: Array.isArray(stored.rows) ? rowsIn(stored.rows) : [],
    typed: or("", isText, stored.typed),
    list: or(null, orNull(isList), list),
    settings: settingsIn(or({}, isRecord, stored.settings)),
    board,
    isCurrent: board !== null && stored.isCurrent === true,
    isEdited: board !== null && stored.isEdited === true,
    printing: or(null, orNull(isPrinting), stored.printing),
    changed: or(0, isNumber, stored.changed),
  };
}
