// What the play screens of all games share: a tap goes to the game, the game is kept, and then it is shown.

import type { Game, Outcome, Piece, Scene, Tap } from "#wasm";
import { announce, button, homeButton, iconButton, toast } from "../controls";
import { type Child, fill, h } from "../dom";
import { fitText, whenResized } from "../fitting";
import type { Keeper } from "../kept";
import { renew } from "../presses";
import { latest } from "../program";
import { rename, setTitle, type Visit } from "../router";
import { spoken, t } from "../words";
import { keyOf, Shortcuts } from "./keys";
import { type Tools, toolButtons } from "./menu";
import { prefersStillness } from "./pace";
import { Panel } from "./panel";
import { confetti } from "./results";
import { play, prepareSound } from "./sound";

/** In milliseconds: the screen is drawn first, since opening the sound device takes a while. */
const SOUND_DELAY = 300;

export interface Seated {
  visit: Visit;
  keeper: Keeper;
  game: Game;
  opening: Outcome;
}

/** What a family of games puts on the screen. */
export interface Parts {
  className: string;
  stage: HTMLElement;
  /** What lies between the story and the buttons. */
  tray?: HTMLElement;
  /** The round button after the large one. */
  sideButton?: HTMLElement;
  menu?: () => Child[];
}

export abstract class Table {
  protected readonly visit: Visit;
  protected readonly game: Game;
  protected readonly keeper: Keeper;
  protected readonly panel = new Panel();
  protected readonly main = button("", () => this.pressMain(), { class: "primary big main-button" });
  protected readonly undo = iconButton("undo", t("undo"), () => this.tap("undo"), "undo-button");
  /** Each call cancels the work on the position before. */
  protected readonly nextSignal: () => AbortSignal;
  /** What is on the screen. The game may be further, while a move is acted out. */
  protected scene: Scene;
  /** Holds the card that lies over the stage, if one does. */
  readonly #cards = h("div", { class: "cards" });
  readonly #shortcuts = new Shortcuts();
  #stage: HTMLElement | undefined;

  constructor({ visit, keeper, game, opening }: Seated) {
    this.visit = visit;
    this.game = game;
    this.keeper = keeper;
    this.scene = opening.scene;
    this.nextSignal = latest(visit.signal);
  }

  protected abstract parts(): Parts;
  protected abstract present(outcome: Outcome): void;
  protected abstract pressMain(): void;
  /** A digit that is the key of no control. */
  protected pressDigit(_digit: number): void {}

  open(opening: Outcome): void {
    const { root, signal } = this.visit;
    const { title } = this.scene;
    const { className, stage, tray, sideButton, menu } = this.parts();
    const tools: Tools = {
      game: this.game,
      title,
      players: () => this.scene.players,
      rename: (seat, name) => this.#rename(seat, name),
      menu,
    };
    this.#stage = stage;
    root.className = `play ${className}`;
    setTitle(title);
    fill(
      root,
      h("h1", { class: "unseen" }, title),
      homeButton(),
      toolButtons(tools),
      this.panel.turn,
      stage,
      this.#cards,
      this.panel.players,
      this.panel.story,
      tray,
      h("div", { class: "actions" }, this.undo, this.main, sideButton),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // A click leaves the focus where it is, so that Enter and Space still lead on.
    root.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    whenResized(this.#cards, () => this.#fitCard());
    setTimeout(prepareSound, SOUND_DELAY);
    this.present(opening);
  }

  protected tap(tap: Tap): void {
    this.present(this.send(tap));
  }

  /** Plays a tap, and keeps the game. */
  protected send(tap: Tap): Outcome {
    prepareSound();
    const outcome = this.game.tap(tap);
    const { save, journal } = this.game.kept();
    const isOver = outcome.scene.results !== null;
    const fate = this.keeper.keep({ save, journal, route: "game", isOver, quiz: this.keeper.found?.quiz });
    rename(`game/${this.keeper.id}`);
    if (fate === "copied") toast(t("other-tab"));
    return outcome;
  }

  /** `remark` follows the story: a refusal, or how to begin. */
  protected showScene(scene: Scene, mainLabel: string, remark: Child[]): void {
    this.scene = scene;
    this.panel.show(scene, remark);
    this.undo.disabled = !scene.canUndo;
    this.main.textContent = mainLabel;
    this.visit.root.classList.toggle("over", scene.results !== null);
    // They may look the same, but they are another player's now.
    renew(this.main);
    if (this.#stage) renew(this.#stage);
  }

  /** Says what has happened to those who cannot see it, and cheers a win that is new. */
  protected conclude({ scene, playback, refusal }: Outcome, moves: Piece[][]): void {
    announce([...moves, refusal ?? []].map(spoken).concat(this.panel.turn.textContent).join("\n"));
    if (!playback || !scene.results?.cheers) return;
    play("cheer");
    if (!prefersStillness()) this.visit.root.append(confetti());
  }

  protected get hasCard(): boolean {
    return this.#cards.childElementCount > 0;
  }

  /** Lays a card over the stage, or takes it away. The focus goes where the next answer is wanted. */
  protected lay(card: HTMLElement | undefined): void {
    const hadFocus = this.#cards.contains(document.activeElement);
    fill(this.#cards, card);
    this.#shortcuts.forget();
    if (this.#stage) this.#stage.inert = card !== undefined;
    this.main.disabled = card !== undefined;
    this.visit.root.classList.toggle("has-card", card !== undefined);
    if (card) {
      this.#fitCard();
      // On a touch screen a focused field would cover the question with a keyboard.
      const field = matchMedia("(pointer: fine)").matches ? card.querySelector("input") : null;
      (field ?? card.querySelector("h2"))?.focus({ preventScroll: true });
    } else if (hadFocus || !document.activeElement?.closest("button:enabled, .view, dialog")) {
      this.main.focus({ preventScroll: true });
    }
  }

  #fitCard(): void {
    const body = this.#cards.querySelector<HTMLElement>(".card-body");
    if (body) fitText(body);
  }

  /** Returns why not, if the name is refused. */
  #rename(seat: number, name: string): Piece[] | null {
    const outcome = this.send({ rename: { seat, name } });
    if (!outcome.refusal) this.present(outcome);
    return outcome.refusal;
  }

  #onKey(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (key === undefined) return;
    if (key === "undo") {
      this.undo.click();
    } else if (!this.#shortcuts.press(key, this.visit.root)) {
      if (this.hasCard) return;
      if (key === "enter") this.pressMain();
      else if (/^[1-9]$/.test(key)) this.pressDigit(Number(key));
      else return;
    }
    event.preventDefault();
  }
}
