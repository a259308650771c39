// A quiz as the browser keeps it, after every change.

import {
  type ListReport,
  type MadeBoard,
  type QuizSettings,
  quizLimits,
  type Row,
  type WrittenBoard,
} from "#wasm";
import { freshSeed, work } from "../program";
import { freshId, keysFrom, onChangeElsewhere, read, remove, write } from "../storage";
import { language } from "../words";

const KEY = "quiz.";
/** A board's number is short enough to be noted down. */
const SEEDS = 100_000;

/** The last list that was read. */
export interface LastList {
  report: ListReport;
  /** That of the report. */
  language: string;
  /** What its columns were said to be. */
  roles: string[] | null;
  /** Its bytes in Base64, unless they are too many to store. */
  source: string | null;
}

export interface Quiz {
  /** Those that came from `list` are marked, since another reading of it takes their place. */
  rows: (Row & { isListed?: boolean; isCorrected?: boolean })[];
  /** What was typed into the field for a list, and has not been read yet. */
  typed: string;
  list: LastList | null;
  settings: QuizSettings;
  /** `purpose` is what its squares were designed for, if they were. */
  board: { file: string; title: string; purpose?: string } | null;
  /** Whether the board was made from these very rows and settings. */
  isCurrent: boolean;
  /** Whether the maker has changed its squares, which then stay. */
  isEdited: boolean;
  changed: number;
}

export function anotherSeed(): number {
  return freshSeed() % SEEDS;
}

function blankQuiz(): Quiz {
  const settings = { ...quizLimits().usual, seed: anotherSeed() };
  return {
    rows: [],
    typed: "",
    list: null,
    settings,
    board: null,
    isCurrent: false,
    isEdited: false,
    changed: 0,
  };
}

export class Draft {
  readonly id: string;
  #quiz: Quiz;

  constructor(id = freshId()) {
    this.id = id;
    const stored = read<Quiz>(KEY + id);
    this.#quiz = Array.isArray(stored?.rows) ? stored : blankQuiz();
  }

  get quiz(): Readonly<Quiz> {
    return this.#quiz;
  }

  get isStored(): boolean {
    return this.#quiz.changed > 0;
  }

  /** Returns what undoes it. */
  change(change: Partial<Quiz>): () => void {
    const before = Object.fromEntries(Object.entries(this.#quiz).filter(([key]) => key in change));
    const isCurrent = this.#quiz.isCurrent && !change.rows && !change.settings && !change.board;
    this.#quiz = { ...this.#quiz, isCurrent, ...change, changed: Date.now() };
    write(KEY + this.id, this.#quiz);
    // By then another screen may have changed the quiz.
    return () => {
      this.#quiz = new Draft(this.id).quiz;
      this.change(before);
    };
  }

  changeSettings(change: Partial<QuizSettings>): void {
    this.change({ settings: { ...this.#quiz.settings, ...change } });
  }

  /** Takes a board file for the whole quiz. Returns what undoes it. */
  adopt(
    { file, rows, title, rightPercent }: WrittenBoard & { kind: "board" },
    others = this.#quiz.settings,
  ): () => void {
    const settings = { ...others, title, rightPercent };
    return this.change({ rows, list: null, settings, board: { file, title }, isEdited: true });
  }

  /** Makes the board of the rows and settings as they stand. */
  async makeBoard(signal: AbortSignal, { mends = false } = {}): Promise<MadeBoard> {
    const { rows, settings, board, isEdited, isCurrent } = this.#quiz;
    const recipe = {
      rows,
      settings,
      file: board?.file ?? null,
      purpose: board?.purpose ?? null,
      isEdited,
      mends,
    };
    const made = await work(signal, "makeBoard", recipe, language());
    // Two tabs on one quiz would otherwise wake each other for ever, if only by their languages.
    const isNews = mends || !isCurrent || (made.file !== board?.file && document.hasFocus());
    if (isNews)
      this.change({ board: { file: made.file, title: made.title, purpose: made.purpose }, isCurrent: true });
    return made;
  }

  /** The draft itself stays whole, and its next change stores it again. */
  remove(): void {
    remove(KEY + this.id);
  }

  onChangeElsewhere(signal: AbortSignal, run: () => void): void {
    onChangeElsewhere(KEY + this.id, signal, run);
  }
}

/** The newest first. */
export function drafts(): Draft[] {
  const all = keysFrom(KEY).map((key) => new Draft(key.slice(KEY.length)));
  return all.filter((draft) => draft.isStored).sort((one, other) => other.quiz.changed - one.quiz.changed);
}
