// What stands beside the board: whose turn it is, the players, and the sentences of the last moves.

import type { Colour, Piece, Scene, SeatView } from "#wasm";
import { fill, h } from "../dom";
import { drawing, pawn } from "../icons";
import { percent, t, written } from "../words";
import { markPicture } from "./marks";

/** From this many players on the rows are low, and from the second number on they stand in two columns. */
const MANY = 5;
const CROWD = 9;
/** A name with more letters is set on two lines. */
const LONG_NAME = 13;
const MOST_LINES = 6;

export function pieceOf(player: SeatView): SVGElement {
  return player.mark ? markPicture(player.mark, player.colour) : pawn(player);
}

export class Panel {
  readonly turn = h("div", { class: "turn" });
  readonly players = h("ol", { class: "players", tabindex: 0, "aria-label": t("players") });
  readonly #moves = h("div");
  readonly story = h(
    "div",
    { class: "story", tabindex: 0, role: "group", "aria-label": t("last-moves") },
    this.#moves,
  );

  show(scene: Scene, refusal: Piece[] | null): void {
    const rows = scene.players.map((player) => playerRow(player, scene));
    fill(this.players, ...rows);
    this.players.classList.toggle("many", rows.length >= MANY);
    this.players.classList.toggle("crowd", rows.length >= CROWD);
    this.showTurn(scene, scene.turn);
    const moves = scene.story.map((move) => h("p", {}, ...written(move)));
    fill(this.#moves, ...moves);
    if (moves.length === 0) this.#moves.append(h("p", {}, t(scene.grid ? "first-mark" : "first-throw")));
    if (refusal) this.#moves.append(h("p", {}, ...written(refusal)));
    this.#showEnd();
  }

  showTurn(scene: Scene, seat: number | null): void {
    const player = seat === null ? undefined : scene.players[seat];
    if (player) this.#showBanner(player.colour, pieceOf(player), player.name, t("on-turn"));
    else this.#showResult(scene);
    [...this.players.children].forEach((row, index) => {
      row.ariaCurrent = index === seat ? "true" : null;
      if (index === seat && scene.players.length >= CROWD)
        row.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  #showResult({ results, players }: Scene): void {
    const winner = players.find((_, seat) => seat === results?.winner);
    const picture = drawing(winner ? "trophy" : "flag");
    this.#showBanner(winner?.colour ?? "steel", picture, results?.headline ?? t("game-over"));
  }

  #showBanner(colour: Colour, picture: SVGElement, words: string, above?: string): void {
    const letters = [...words].length;
    this.turn.dataset.colour = colour;
    this.turn.style.setProperty("--letters", String(Math.max(7, letters)));
    this.turn.classList.toggle("long", letters > LONG_NAME);
    const lines = h("p", {}, above && h("span", {}, above), " ", h("strong", { dir: "auto" }, words));
    fill(this.turn, picture, lines);
  }

  /** `chances` are by seat. */
  showChances(chances: number[]): void {
    this.players.querySelectorAll<HTMLElement>("li").forEach((row, seat) => {
      const chance = chances[seat];
      row.style.setProperty("--chance", String(chance ?? 0));
      const place = row.querySelector(".player-chance");
      if (!place) return;
      const label = chance !== undefined && h("span", { class: "unseen" }, t("chances"));
      fill(place, label, chance !== undefined && percent(chance));
    });
  }

  /** Tells a move as far as it has come. */
  tell(sentences: Piece[], isNewMove: boolean): void {
    if (!isNewMove) this.#moves.lastElementChild?.remove();
    this.#moves.append(h("p", {}, ...written(sentences)));
    if (this.#moves.childElementCount > MOST_LINES) this.#moves.firstElementChild?.remove();
    this.#showEnd();
  }

  #showEnd(): void {
    // The story is laid out from its end. Scrolling at once would lay the page out an extra time.
    requestAnimationFrame(() => this.story.scrollTo(0, 0));
  }
}

function playerRow(player: SeatView, { grid }: Scene): HTMLElement {
  const figure = (shown: number, meaning: string, extraClass: string) =>
    h("span", { class: extraClass, role: "img", "aria-label": meaning, title: meaning }, String(shown));
  const status = player.trapped ? t("trapped") : player.rest > 0 && t("resting", { turns: player.rest });
  const waiting = drawing(player.trapped ? "padlock" : "hourglass");
  return h(
    "li",
    { "data-colour": player.colour },
    pieceOf(player),
    h("span", { class: "player-name", dir: "auto" }, player.name),
    status &&
      h("span", { class: "player-status", role: "img", "aria-label": status, title: status }, waiting),
    h("span", { class: "player-chance" }),
    grid
      ? figure(player.wins, t("wins", { wins: player.wins }), "player-figure")
      : figure(player.square, t("square", { square: player.square }), "player-figure"),
  );
}
