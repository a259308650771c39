// The play screen: it sends each tap to the game, keeps the game, and then acts out what has happened.

import type { Game, Outcome, Playback, Scene, Tap, Verdict } from "#wasm";
import { announce, button, homeButton, iconButton, toast } from "../controls";
import { fill, h } from "../dom";
import type { Keeper } from "../kept";
import { latest, work } from "../program";
import { rename, setTitle, type Visit } from "../router";
import { settings } from "../settings";
import { language, type PlainLabel, spoken, t, written } from "../words";
import { BoardStage } from "./board";
import { askForDice, DiceTray } from "./dice";
import { GridStage } from "./grid";
import { toolButtons } from "./menu";
import { Pace, prefersStillness } from "./pace";
import { Panel } from "./panel";
import { questionCard, verdictCard } from "./question";
import { confetti, resultsCard } from "./results";
import { play, prepareSound } from "./sound";
import type { Stage } from "./stage";

/** In milliseconds: the screen is drawn first, since opening the sound device takes a while. */
const SOUND_DELAY = 300;

function mainLabel({ grid, results }: Scene): PlainLabel {
  if (grid) return results ? "play-again" : "hint";
  return results ? "results" : "throw";
}

export class Table {
  readonly #visit: Visit;
  readonly #game: Game;
  readonly #keeper: Keeper;
  readonly #stage: Stage;
  readonly #tray: DiceTray;
  readonly #panel = new Panel();
  /** Holds the card that lies over the board, if one does. */
  readonly #cards = h("div", { class: "cards" });
  readonly #main = button("", () => this.#pressMain(), { class: "primary big main-button" });
  readonly #undo = iconButton("undo", t("undo"), () => this.#tap("undo"));
  readonly #realDice = iconButton("dice", t("real-dice"), () => this.#askForDice());
  readonly #nextSignal: () => AbortSignal;
  #scene: Scene;
  /** Set while a move is acted out. */
  #pace: Pace | undefined;

  constructor(visit: Visit, game: Game, keeper: Keeper) {
    this.#visit = visit;
    this.#game = game;
    this.#keeper = keeper;
    this.#scene = game.opening().scene;
    this.#tray = new DiceTray(this.#scene.dice);
    this.#nextSignal = latest(visit.signal);
    this.#stage = this.#scene.grid
      ? new GridStage((field) => this.#claim(field))
      : new BoardStage(game.board(), (square) => game.square(square), visit.signal);
  }

  open(): void {
    const { root, signal } = this.#visit;
    const { title, grid } = this.#scene;
    const onChances = grid ? undefined : () => this.#findChances();
    root.className = grid ? "play tictactoe" : "play";
    setTitle(title);
    fill(
      root,
      h("h1", { class: "unseen" }, title),
      homeButton(),
      toolButtons({ game: this.#game, title, onChances }),
      this.#panel.turn,
      this.#stage.element,
      this.#cards,
      this.#panel.players,
      this.#panel.story,
      !grid && this.#tray.element,
      h("div", { class: "actions" }, this.#undo, this.#main, !grid && this.#realDice),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // A click on a tool leaves the focus where it is, so that Space still throws.
    root.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest(".round")) event.preventDefault();
    });
    signal.addEventListener("abort", () => {
      this.#pace?.skip();
      this.#game.free();
    });
    setTimeout(prepareSound, SOUND_DELAY);
    this.#present(this.#game.opening());
  }

  /** A tap during a move only skips to its end, so that an eager finger never plays the next turn unseen. */
  #tap(tap: Tap): void {
    if (this.#pace) {
      this.#pace.skip();
      return;
    }
    prepareSound();
    const outcome = this.#game.tap(tap);
    if (this.#keeper.keep({ ...this.#game.kept(), route: "game" }) === "copied") {
      rename(`game/${this.#keeper.id}`);
      toast(t("other-tab"));
    }
    // A table that has judged the answer itself needs no verdict.
    if (outcome.verdict && this.#scene.question?.stage === "asking")
      this.#showVerdict(outcome.verdict, outcome);
    else this.#present(outcome);
  }

  async #present({ scene, playback, refusal }: Outcome): Promise<void> {
    const signal = this.#nextSignal();
    this.#panel.showChances([]);
    if (playback) {
      this.#pace = new Pace();
      this.#visit.root.classList.add("acting");
      this.#lay(undefined);
      await this.#act(scene, playback, this.#pace);
      this.#visit.root.classList.remove("acting");
      this.#pace = undefined;
    }
    if (signal.aborted) return;
    this.#show(scene, refusal);
    const beats = playback?.beats ?? [];
    const moves = beats.filter((_, index) => beats[index + 1]?.begins !== null).map((beat) => beat.told);
    const turn = this.#panel.turn.textContent;
    announce([...moves, refusal ?? []].map(spoken).concat(turn).join("\n"));
    if (playback && scene.results?.cheers) {
      play("cheer");
      if (!prefersStillness()) this.#visit.root.append(confetti());
    }
  }

  #showVerdict(verdict: Verdict, outcome: Outcome): void {
    const { question, players, turn } = this.#scene;
    const player = players[turn ?? 0];
    if (!question || !player) return;
    play(verdict.right ? "right" : "wrong");
    // It has been heard now.
    const beat = outcome.playback?.beats[0];
    if (beat) beat.cue = null;
    this.#undo.disabled = false;
    this.#lay(verdictCard(player, question, verdict, () => this.#present(outcome)));
  }

  async #act(scene: Scene, { squares, beats, fresh }: Playback, pace: Pace): Promise<void> {
    if (fresh) {
      this.#stage.show({ ...scene, grid: scene.grid?.map(() => ({ mark: null, winning: false })) ?? null });
      this.#panel.show({ ...scene, story: [] }, null);
    }
    this.#stage.rewind(scene, squares);
    for (const [index, beat] of beats.entries()) {
      if (pace.isSkipped) break;
      if (beat.begins !== null && index > 0) await pace.pause(scene.grid ? 350 : 650);
      if (beat.begins !== null) this.#panel.showTurn(scene, beat.begins);
      if (beat.cue && !pace.isSkipped) play(beat.cue);
      if (beat.dice.length > 0) {
        if (!pace.isSkipped) play("dice");
        await Promise.all([this.#stage.act(beat, pace), this.#tray.tumble(beat.dice, pace)]);
        this.#panel.tell(beat.told, true);
      } else {
        this.#panel.tell(beat.told, beat.begins !== null);
        await this.#stage.act(beat, pace);
      }
      if (!scene.grid) await pace.pause(240);
    }
    const lastThrow = beats.findLast((beat) => beat.dice.length > 0);
    if (lastThrow && pace.isSkipped) this.#tray.show(lastThrow.dice);
    await pace.pause(scene.results ? 500 : 100);
  }

  #show(scene: Scene, refusal: Outcome["refusal"]): void {
    this.#scene = scene;
    this.#stage.show(scene);
    this.#panel.show(scene, refusal);
    this.#undo.disabled = !scene.canUndo;
    this.#realDice.disabled = scene.question !== null || scene.results !== null;
    this.#main.disabled = scene.question !== null;
    this.#main.textContent = t(mainLabel(scene));
    this.#visit.root.classList.toggle("over", scene.results !== null);
    const player = scene.players[scene.turn ?? 0];
    // The grid shows its own result, and no card should cover it.
    if (scene.results && !scene.grid) this.#showResults();
    else if (scene.question && player)
      this.#lay(questionCard(player, scene.question, (tap) => this.#tap(tap)));
    else this.#lay(undefined);
    if (!scene.results) this.#findChances();
  }

  #showResults(): void {
    const { results } = this.#scene;
    if (!results) return;
    const choices = { rematch: () => this.#tap("yes"), close: () => this.#lay(undefined) };
    const card = resultsCard(this.#scene, results, choices);
    this.#lay(card);
    const { save, journal } = this.#game.kept();
    work(this.#nextSignal(), "turningPoint", save, journal, language()).then((sentence) => {
      card.querySelector(".turning-point")?.append(...written(sentence));
    });
  }

  /** Lays a card over the board, or takes it away. The focus goes where the next answer is wanted. */
  #lay(card: HTMLElement | undefined): void {
    const hadFocus = this.#cards.contains(document.activeElement);
    fill(this.#cards, card);
    this.#stage.element.inert = card !== undefined;
    this.#visit.root.classList.toggle("has-card", card !== undefined);
    if (card) {
      // On a touch screen a focused field would cover the question with a keyboard.
      const field = matchMedia("(pointer: fine)").matches ? card.querySelector("input") : null;
      (field ?? card.querySelector("h2"))?.focus({ preventScroll: true });
    } else if (hadFocus || !document.activeElement?.closest("button:enabled, .view, dialog")) {
      this.#main.disabled = false;
      this.#main.focus({ preventScroll: true });
    }
  }

  #findChances(): void {
    const signal = this.#pace ? undefined : this.#nextSignal();
    this.#panel.showChances([]);
    if (!signal || !settings.chances || this.#scene.grid) return;
    work(signal, "chances", this.#game.kept().save).then((chances) => this.#panel.showChances(chances));
  }

  #pressMain(): void {
    if (this.#pace) {
      this.#pace.skip();
    } else if (this.#scene.results && this.#scene.grid) {
      this.#tap("yes");
    } else if (this.#scene.results) {
      this.#showResults();
    } else if (this.#stage instanceof GridStage) {
      const hints = this.#game.hints();
      this.#stage.showHints(hints);
      announce(hints.map(({ field, verdict }) => `${field}: ${verdict}`).join("\n"));
    } else {
      this.#tap("throw");
    }
  }

  #claim(field: number): void {
    if (!this.#scene.results && !this.#scene.grid?.[field - 1]?.mark) this.#tap({ numbers: [field] });
  }

  #askForDice(first?: number): void {
    if (this.#pace) this.#pace.skip();
    else askForDice(this.#scene.dice, (numbers) => this.#tap({ numbers }), first);
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : document.body;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || document.querySelector("dialog[open]") || target.closest("input, select, dialog"))
      return;
    const isConfirming = event.key === " " || event.key === "Enter";
    // A key that is held down would throw for everyone.
    if (isConfirming && event.repeat) event.preventDefault();
    if (event.repeat || (isConfirming && target.closest("button, a"))) return;

    const key = isConfirming ? "enter" : event.key.toLowerCase();
    const onCard = [...this.#cards.querySelectorAll<HTMLElement>("[data-key]")];
    const digit = /^[1-9]$/.test(key) ? Number(key) : undefined;
    if (this.#cards.childElementCount > 0) {
      const pressed = onCard.find((option) => option.dataset.key?.split(" ").includes(key));
      if (!pressed) return;
      pressed.click();
    } else if (isConfirming) {
      this.#pressMain();
    } else if (digit === undefined || this.#scene.results) {
      return;
    } else if (this.#scene.grid) {
      this.#claim(digit);
    } else {
      this.#askForDice(digit);
    }
    event.preventDefault();
  }
}
