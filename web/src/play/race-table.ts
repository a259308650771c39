// The play screen of a race: throws, questions, rounds and the results.

import type { Outcome, Playback, QuestionView, ResultsView, Scene, Tap } from "#wasm";
import { button, iconButton, toggle } from "../controls";
import { type Child, h } from "../dom";
import { latest, work } from "../program";
import { go } from "../router";
import { changeSettings, settings } from "../settings";
import { language, type PlainLabel, t, written } from "../words";
import { Actors } from "./acting";
import { BoardStage } from "./board";
import { Clock } from "./clock";
import { countdown } from "./countdown";
import { askForDice } from "./dice";
import { Pace } from "./pace";
import { questionCard, settledCard } from "./question";
import { resultsCard } from "./results";
import { roundCard } from "./round";
import { play } from "./sound";
import { type Parts, type Seated, Table } from "./table";

type Race = Scene["play"] & { family: "race" };

/** Whether everybody has had another go by the end of `playback`. */
function endsRound({ together, beats }: Playback, { turn, players }: Scene): boolean {
  if (together) return true;
  const seats = [...beats.map((beat) => beat.begins), turn].filter((seat) => seat !== null);
  return players.length === 1 || seats.some((seat, index) => seat < (seats[index - 1] ?? 0));
}

export class RaceTable extends Table {
  readonly #race: Race;
  readonly #stage: BoardStage;
  readonly #actors: Actors;
  readonly #clock: Clock | undefined;
  readonly #sideButton: HTMLButtonElement;
  readonly #nextChances = latest(this.visit.signal);
  /** Set while a move is acted out. */
  #pace: Pace | undefined;

  constructor(seated: Seated, race: Race) {
    super(seated);
    const { game, visit, keeper } = this;
    this.#race = race;
    this.#stage = new BoardStage(game.board(), (square) => game.square(square), visit.signal, race.together);
    this.#actors = new Actors(race, this.#stage, this.panel);
    this.#sideButton = race.together
      ? iconButton("flag", t("finish-now"), () => this.tap("finish"))
      : iconButton("dice", t("real-dice"), () => this.#askForDice());
    if (race.minutes !== null)
      this.#clock = new Clock(race.minutes, keeper, visit.signal, () => this.#onTimeUp());
    visit.signal.addEventListener("abort", () => this.#pace?.skip());
  }

  protected parts(): Parts {
    const { together } = this.#race;
    return {
      className: `race ${together ? "together" : ""} ${this.#clock ? "timed" : ""}`,
      stage: this.#stage.element,
      tray: h("div", { class: "tray" }, this.#clock?.element, !together && this.#actors.tray.element),
      sideButton: this.#sideButton,
      menu: () => this.#menu(),
    };
  }

  override open(opening: Outcome): void {
    // The panel has its size before the computer's first move, so that the board keeps its own.
    if (opening.playback) {
      const { squares } = opening.playback;
      const players = opening.scene.players.map((player, seat) => ({
        ...player,
        square: squares[seat] ?? 0,
      }));
      this.showScene({ ...opening.scene, players, story: [], results: null }, t("throw"), []);
    }
    super.open(opening);
  }

  /** A tap during a move only skips to its end, so that an eager finger never plays the next turn unseen. */
  protected override tap(tap: Tap): void {
    if (this.#pace) {
      this.#pace.skip();
      return;
    }
    const outcome = this.send(tap);
    // A table that has judged the answer itself needs no verdict.
    if (outcome.verdict && this.scene.question?.stage === "asking")
      this.#showVerdict(outcome.verdict, outcome);
    else this.present(outcome);
  }

  protected async present(outcome: Outcome): Promise<void> {
    const { scene, playback } = outcome;
    const signal = this.nextSignal();
    this.#pace?.skip();
    this.#nextChances();
    this.panel.showChances([]);
    if (playback) {
      if (!scene.question && endsRound(playback, scene)) this.#clock?.endRound();
      const pace = new Pace();
      this.#setPace(pace);
      this.lay(undefined);
      await this.#actors.act(scene, playback, pace);
    }
    if (signal.aborted) return;
    this.#setPace(undefined);
    this.#show(outcome, signal);
    const beats = playback?.beats ?? [];
    const moves = beats.filter((_, index) => beats[index + 1]?.begins !== null).map((beat) => beat.told);
    this.conclude(outcome, playback?.together ? scene.story.slice(-1) : moves);
  }

  protected pressMain(): void {
    if (this.scene.results && !this.#pace) this.#showResults(this.scene.results, this.nextSignal());
    else this.tap("throw");
  }

  protected override pressDigit(digit: number): void {
    if (!this.scene.results && !this.#race.together) this.#askForDice(digit);
  }

  #setPace(pace: Pace | undefined): void {
    this.#pace = pace;
    this.visit.root.classList.toggle("acting", pace !== undefined);
  }

  #show({ scene, playback, refusal }: Outcome, signal: AbortSignal): void {
    const { question, results, story } = scene;
    const remark: Child[] = refusal ? written(refusal) : [story.length === 0 && t(this.#firstWords(scene))];
    this.showScene(scene, t(this.#mainLabel(scene)), remark);
    this.#stage.show(scene);
    this.#actors.showDice(scene, playback);
    this.#sideButton.disabled = results !== null || (question !== null && !this.#race.together);
    this.#clock?.setCounting(scene.begun && !results);
    if (results) this.#showResults(results, signal);
    else if (question) this.lay(this.#cardOf(question, signal));
    else this.lay(this.#clockCard());
    this.#findChances();
  }

  #firstWords({ begun, round }: Scene): PlainLabel {
    if (this.#race.together && round <= 1) return "first-round";
    return begun ? "game-goes-on" : "first-throw";
  }

  #mainLabel({ results }: Scene): PlainLabel {
    if (results) return "results";
    return this.#race.together ? "ask-all" : "throw";
  }

  #cardOf(question: QuestionView, signal: AbortSignal): HTMLElement {
    const { players } = this.scene;
    const tap = (tap: Tap) => this.tap(tap);
    const timer = question.stage === "asking" && countdown(signal, () => this.#clock?.isPaused ?? false);
    const player = question.seat === null ? undefined : players[question.seat];
    return player ? questionCard(player, question, timer, tap) : roundCard(this.scene, question, timer, tap);
  }

  #showVerdict(verdict: QuestionView, outcome: Outcome): void {
    const player = this.scene.players[verdict.seat ?? 0];
    if (!player) return;
    this.nextSignal();
    play(verdict.right ? "right" : "wrong");
    // It has been heard now.
    const beat = outcome.playback?.beats[0];
    if (beat) beat.cue = null;
    this.undo.disabled = false;
    this.lay(settledCard(player, verdict, () => this.present(outcome)));
  }

  #onTimeUp(): void {
    if (!this.#pace && !this.hasCard) this.lay(this.#clockCard());
  }

  #clockCard(): HTMLElement | undefined {
    return this.#clock?.card({ finish: () => this.tap("finish"), playOn: () => this.lay(undefined) });
  }

  async #showResults(results: ResultsView, signal: AbortSignal): Promise<void> {
    const report = this.#race.hasQuestions ? () => go(`report/${this.keeper.id}`) : undefined;
    const choices = { rematch: () => this.#rematch(), report, close: () => this.lay(undefined) };
    const card = resultsCard(this.scene, results, choices);
    this.lay(card);
    const { save, journal } = this.game.kept();
    const sentence = await work(signal, "turningPoint", save, journal, language());
    card.querySelector(".turning-point")?.append(...written(sentence));
  }

  #rematch(): void {
    // The game that is over keeps its report.
    if (this.#race.hasQuestions) this.keeper.moveOn();
    this.#clock?.reset();
    this.tap("yes");
  }

  async #findChances(): Promise<void> {
    const signal = this.#nextChances();
    this.panel.showChances([]);
    this.panel.players.classList.toggle("with-chances", settings.chances);
    if (this.#pace || this.scene.results || !settings.chances) return;
    this.panel.showChances(await work(signal, "chances", this.game.kept().save));
  }

  #askForDice(first?: number): void {
    if (this.#pace) this.#pace.skip();
    else askForDice(this.#race.dice, (numbers) => this.tap({ numbers }), first);
  }

  #menu(): Child[] {
    const setChances = (chances: boolean) => {
      changeSettings({ chances });
      this.#findChances();
    };
    const canFinish = this.scene.begun && !this.scene.results;
    const finish = () => this.present(this.send("finish"));
    return [
      canFinish && button(t("finish-now"), finish, { icon: "flag", class: "closes" }),
      toggle(t("chances"), settings.chances, setChances),
    ];
  }
}
