// The play screen of a game on a grid. All thinking is done in a worker, which the next tap ends.

import { doors, type GridView, type Hint, type Outcome, type Scene, type Tap } from "#wasm";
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

export class GridTable extends Table {
  readonly #stage: GridStage;

  constructor(seated: Seated, grid: GridView) {
    super(seated);
    this.#stage = new GridStage(grid, (move) => this.#makeMove(move));
  }

  protected parts(): Parts {
    return { className: "duel", stage: this.#stage.element };
  }

  /** Only the computer waits for a mark to land, so two people play as fast as they like. */
  protected async present(outcome: Outcome): Promise<void> {
    const { scene, playback, refusal } = outcome;
    if (scene.play.family !== "grid") return;
    const { grid } = scene.play;
    const signal = this.nextSignal();
    const pace = new Pace();
    const hasNewMark = playback !== null || scene.thinking !== null;
    let remark: Child[] = [];
    if (refusal) remark = written(refusal);
    else if (scene.story.length === 0 && !hasNewMark) remark = firstWords(scene, grid);
    this.showScene(scene, t(scene.results ? "play-again" : "hint"), remark);
    this.lay(undefined);
    this.#setBusy(false);
    this.visit.root.classList.toggle("thinking", scene.thinking !== null);
    const landing = this.#stage.show(grid, scene.players, hasNewMark ? pace : undefined);
    if (hasNewMark && !pace.isSkipped) play("mark");
    this.conclude(outcome, playback?.beats.map((beat) => beat.told) ?? []);

    if (scene.results) {
      await this.#offerLesson(signal);
    } else if (scene.thinking !== null) {
      const pause = landing.then(() => pace.pause(COMPUTERS_PAUSE));
      const replied = this.send(await work(signal, "think", this.game.kept().save, scene.thinking));
      await pause;
      if (!signal.aborted) this.present(replied);
    }
  }

  protected pressMain(): void {
    if (this.scene.thinking !== null) return;
    if (this.scene.results) this.tap("yes");
    else if (this.main.ariaBusy !== "true") this.#showHints();
  }

  #makeMove(move: number): void {
    if (!this.scene.results && this.scene.thinking === null) this.tap({ numbers: [move] });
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
