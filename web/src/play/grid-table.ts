// The play screen of a game on a grid. All thinking is done in a worker, which the next tap ends.

import { type Beat, doors, type GridView, type Hint, type Outcome, type Scene, type Tap } from "#wasm";
import { announce } from "../controls";
import { type Child, h } from "../dom";
import { work } from "../program";
import { language, t, written } from "../words";
import { GridStage } from "./grid";
import { lessonButton, lessonCard } from "./lesson";
import { Pace } from "./pace";
import { play } from "./sound";
import { type Parts, type Seated, Table } from "./table";

/** In milliseconds. The computer waits this long after a mark has landed, however quickly it has thought. */
const COMPUTERS_PAUSE = 300;

function firstWords({ begun }: Scene, { game, gravity }: GridView): Child[] {
  if (begun) return [t("game-goes-on")];
  const variant = doors(language())
    .flatMap((door) => door.variants)
    .find(({ name }) => name === game);
  return [t(gravity ? "first-drop" : "first-mark"), h("span", { class: "summary" }, variant?.summary)];
}

/** A line for each verdict, with the moves that have it. The best come first. */
function hintLines(hints: Hint[]): string {
  const ranked = hints.toSorted((one, other) => Number(other.best) - Number(one.best));
  const lines = [...new Set(ranked.map((hint) => hint.verdict))].map((verdict) => {
    const moves = hints.filter((hint) => hint.verdict === verdict).map((hint) => hint.move);
    return t("hint-line", { moves: moves.join(", "), verdict });
  });
  return lines.join("\n");
}

/** The grid between two marks of one playback. */
function after(grid: GridView, { field, mark, vanishes }: Beat): GridView {
  const fields = grid.fields.map((view, index) => {
    if (index + 1 === field) return { ...view, mark, last: true };
    if (index + 1 === vanishes) return { ...view, mark: null, last: false, fading: false };
    return { ...view, last: false };
  });
  return { ...grid, fields };
}

export class GridTable extends Table {
  readonly #stage: GridStage;
  #grid: GridView;
  #isComputersTurn = false;

  constructor(seated: Seated, grid: GridView) {
    super(seated);
    this.#grid = grid;
    this.#stage = new GridStage(grid, (move) => this.#makeMove(move));
  }

  protected parts(): Parts {
    return { className: "duel", stage: this.#stage.element };
  }

  /** Only the computer waits for a mark to land, so two people play as fast as they like. */
  protected async present(outcome: Outcome): Promise<void> {
    const { scene, playback, refusal } = outcome;
    if (scene.play.family !== "grid") return;
    const signal = this.nextSignal();
    const pace = new Pace();
    const marks = playback?.beats.filter((beat) => beat.field !== null) ?? [];
    const [own, reply] = marks;
    if (own && reply && !pace.isSkipped) {
      this.#setComputersTurn(true);
      this.panel.tell(own.told, true);
      this.panel.showTurn(scene, reply.begins);
      await this.#showGrid(after(this.#grid, own), scene, pace);
      await pace.pause(COMPUTERS_PAUSE);
      if (signal.aborted) return;
    }

    const { grid } = scene.play;
    let remark: Child[] = [];
    if (refusal) remark = written(refusal);
    else if (scene.story.length === 0 && scene.thinking === null) remark = firstWords(scene, grid);
    this.showScene(scene, t(scene.results ? "play-again" : "hint"), remark);
    this.lay(undefined);
    this.#setBusy(false);
    this.#setComputersTurn(scene.thinking !== null);
    this.#showGrid(grid, scene, playback || scene.thinking !== null ? pace : undefined);
    this.conclude(
      outcome,
      marks.map((beat) => beat.told),
    );
    if (scene.results) await this.#offerLesson(signal);
    else if (scene.thinking !== null)
      this.tap(await work(signal, "think", this.game.kept().save, scene.thinking));
  }

  protected pressMain(): void {
    if (this.#isComputersTurn) return;
    if (this.scene.results) this.tap("yes");
    else if (this.main.ariaBusy !== "true") this.#showHints();
  }

  #showGrid(grid: GridView, { players }: Scene, pace: Pace | undefined): Promise<void> {
    this.#grid = grid;
    if (pace && !pace.isSkipped) play("mark");
    return this.#stage.show(grid, players, pace);
  }

  #makeMove(move: number): void {
    if (!this.scene.results && !this.#isComputersTurn) this.tap({ numbers: [move] });
  }

  #setComputersTurn(isComputersTurn: boolean): void {
    this.#isComputersTurn = isComputersTurn;
    this.visit.root.classList.toggle("thinking", isComputersTurn);
  }

  #setBusy(isBusy: boolean): void {
    this.main.ariaBusy = String(isBusy);
  }

  async #showHints(): Promise<void> {
    this.#setBusy(true);
    const hints = await work(this.nextSignal(), "hints", this.game.kept().save, language());
    this.#setBusy(false);
    this.#stage.showHints(hints);
    this.panel.show(this.scene, [hintLines(hints)]);
    announce(hintLines(hints));
  }

  async #offerLesson(signal: AbortSignal): Promise<void> {
    const { save, journal } = this.game.kept();
    const lesson = await work(signal, "lesson", save, journal, language());
    if (!lesson) return;
    const { players } = this.scene;
    const choices = { playOn: (tap: Tap) => this.tap(tap), close: () => this.lay(undefined) };
    this.panel.showInsteadOfStory(
      lessonButton(lesson, players, () => this.lay(lessonCard(lesson, players, choices))),
    );
  }
}
