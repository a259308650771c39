// A quiz that is being made. It is stored after every change, and each of the maker's changes can be undone.

import {
  type MadeBoard,
  type QuizSettings,
  type Recipe,
  type Row,
  switchedSettings,
  type WrittenBoard,
} from "#wasm";
import { hasFields, isListOf, isRecord } from "../checks";
import { work } from "../program";
import {
  freshId,
  keysFrom,
  notedForTab,
  noteForTab,
  onChangeElsewhere,
  read,
  remove,
  write,
} from "../storage";
import { language } from "../words";
import { type Quiz, type QuizRow, quizIn } from "./quiz";
import { isReversal, type Reversal, reversalOf, reversed } from "./reversal";

const KEY = "quiz.";
/** So many steps each way outlast a reload. Until then all are kept. */
const MOST_NOTED = 30;

export type Direction = "undo" | "redo";
/** The next step each way comes last. */
type History = Record<Direction, Reversal[]>;

const isHistory = hasFields<History>({ undo: isListOf(isReversal), redo: isListOf(isReversal) });
const opened = new Map<string, Draft>();

export function withIds(rows: Row[]): QuizRow[] {
  return rows.map((row) => ({ ...row, id: freshId() }));
}

export class Draft {
  readonly id: string;
  readonly #history: History;
  readonly #events = new EventTarget();
  #quiz = quizIn({});
  /** The field that the last change was typed into. */
  #typedInto: string | undefined;

  /** A quiz has one draft in a tab, which has its history. One that is not stored is blank. */
  static of(id = freshId()): Draft {
    const draft = opened.get(id) ?? new Draft(id);
    opened.set(id, draft);
    draft.#quiz = quizIn(read(KEY + id, isRecord) ?? {});
    return draft;
  }

  private constructor(id: string) {
    this.id = id;
    this.#history = notedForTab(KEY + id, isHistory) ?? { undo: [], redo: [] };
  }

  get quiz(): Readonly<Quiz> {
    return this.#quiz;
  }

  get isStored(): boolean {
    return this.#quiz.changed > 0;
  }

  /** Stores what is no step of undo. */
  keep(change: Partial<Quiz>): void {
    const isCurrent = this.#quiz.isCurrent && !change.rows && !change.settings && !change.board;
    this.#quiz = { ...this.#quiz, isCurrent, ...change, changed: Date.now() };
    write(KEY + this.id, this.#quiz);
  }

  /** One step of undo. What is typed into one `field` without another change between is one step too. */
  change(change: Partial<Quiz>, field?: string): void {
    const before = this.#quiz;
    this.keep(change);
    if (field && field === this.#typedInto) return;
    this.#typedInto = field;
    this.#history.undo.push(reversalOf(before, this.#quiz));
    this.#history.redo = [];
    this.#noteHistory();
  }

  changeSettings(change: Partial<QuizSettings>, field?: string): void {
    this.change({ settings: { ...this.#quiz.settings, ...change } }, field);
  }

  /** Takes a board file for the whole quiz. */
  adopt(
    { file, rows, title, rightPercent, together, minutes }: WrittenBoard & { kind: "board" },
    others = this.#quiz.settings,
  ): void {
    const settings = {
      ...switchedSettings(others, together),
      title,
      rightPercent,
      minutes: minutes ?? others.minutes,
    };
    this.change({ rows: withIds(rows), list: null, settings, board: { file, title }, isEdited: true });
  }

  next(direction: Direction): Reversal | undefined {
    return this.#history[direction].at(-1);
  }

  /** Takes a step of the history, which need not be the next, unless it has been taken. */
  travel(direction: Direction, reversal = this.next(direction)): void {
    const steps = this.#history[direction];
    if (!reversal || !steps.includes(reversal)) return;
    steps.splice(steps.indexOf(reversal), 1);
    // Another tab may have changed the quiz, or the first screen deleted it.
    const stored = read(KEY + this.id, isRecord);
    if (!stored) return;
    const before = quizIn(stored);
    this.keep(reversed(before, reversal));
    this.#typedInto = undefined;
    this.#history[direction === "undo" ? "redo" : "undo"].push(reversalOf(before, this.#quiz));
    this.#noteHistory();
    this.#events.dispatchEvent(new CustomEvent("replaced", { detail: reversal }));
  }

  #noteHistory(): void {
    const { undo, redo } = this.#history;
    noteForTab(KEY + this.id, {
      undo: undo.slice(-MOST_NOTED),
      redo: redo.slice(-MOST_NOTED),
    } satisfies History);
    this.#events.dispatchEvent(new Event("history"));
  }

  onHistory(signal: AbortSignal, run: () => void): void {
    this.#events.addEventListener("history", run, { signal });
  }

  /** Tells when the quiz has changed under the screen: by a reversal, or else in another tab. */
  onReplaced(signal: AbortSignal, run: (reversal?: Reversal) => void): void {
    this.#events.addEventListener("replaced", (event) => run((event as CustomEvent<Reversal>).detail), {
      signal,
    });
    onChangeElsewhere(KEY + this.id, signal, () => {
      // If it was deleted there, the next change here stores it again.
      this.#quiz = quizIn(read(KEY + this.id, isRecord) ?? { ...this.#quiz });
      this.#typedInto = undefined;
      run();
    });
  }

  get recipe(): Recipe {
    const { rows, settings, board, isEdited } = this.#quiz;
    return {
      rows,
      settings,
      file: board?.file ?? null,
      purpose: board?.purpose ?? null,
      isEdited,
      mends: false,
    };
  }

  /** Makes the board of the rows and settings as they stand. */
  async makeBoard(signal: AbortSignal): Promise<MadeBoard> {
    const { board, isCurrent } = this.#quiz;
    const made = await work(signal, "makeBoard", this.recipe, language());
    // Two tabs on one quiz would otherwise wake each other for ever, if only by their languages.
    const isNews = !isCurrent || (made.file !== board?.file && document.hasFocus());
    if (isNews) this.keep(withBoard(made));
    return made;
  }

  async mendBoard(signal: AbortSignal): Promise<MadeBoard> {
    const made = await work(signal, "makeBoard", { ...this.recipe, mends: true }, language());
    this.change(withBoard(made));
    return made;
  }

  /** Returns what undoes it. */
  remove(): () => void {
    return remove(KEY + this.id);
  }
}

function withBoard({ file, title, purpose }: MadeBoard): Partial<Quiz> {
  return { board: { file, title, purpose }, isCurrent: true };
}

/** The newest first. */
export function drafts(): Draft[] {
  const all = keysFrom(KEY).map((key) => Draft.of(key.slice(KEY.length)));
  return all.filter((draft) => draft.isStored).sort((one, other) => other.quiz.changed - one.quiz.changed);
}
