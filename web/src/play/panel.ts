// What stands beside the board: whose turn it is, the players, and the sentences of the last moves.

import type { Colour, Piece, Scene, SeatView } from "#wasm";
import { type Child, fill, h } from "../dom";
import { fitText, whenResized } from "../fitting";
import { drawing, pawn } from "../icons";
import { percent, t, written } from "../words";
import { markPicture } from "./marks";

/** The style sheet has a layout for each number of players from these on. */
const CROWDS = { some: 3, many: 5, crowd: 9, throng: 17 };
const MOST_LINES = 6;

export function pieceOf(player: SeatView, isDisc = false): SVGElement {
  return player.mark ? markPicture(player.mark, player.colour, isDisc) : pawn(player);
}

function hasDiscs({ play }: Scene): boolean {
  return play.family === "grid" && play.grid.gravity;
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
  #banner = "";
  readonly #refitBanner = whenResized(this.turn, () => this.#fitBanner());
  readonly #refitStory = whenResized(this.story, () => this.#fitStory());

  /** `remark` follows the last move. */
  show(scene: Scene, remark: Child[]): void {
    const rows = scene.players.map((player) => playerRow(player, scene));
    fill(this.players, ...rows);
    for (const [name, least] of Object.entries(CROWDS))
      this.players.classList.toggle(name, rows.length >= least);
    this.players.style.setProperty("--players", String(rows.length));
    this.showTurn(scene, scene.turn);
    const moves = scene.story.map((move) => h("p", {}, ...written(move)));
    fill(this.#moves, ...moves, remark.some(Boolean) && h("p", {}, ...remark));
    this.#refitStory();
  }

  showTurn(scene: Scene, seat: number | null): void {
    const { players, results, play, round, question } = scene;
    const player = seat === null ? undefined : players[seat];
    if (player) {
      const isThinking = player.isComputer && play.family === "grid";
      const piece = pieceOf(player, hasDiscs(scene));
      this.#showBanner(player.colour, piece, player.name, t(isThinking ? "thinking" : "on-turn"));
    } else if (results) {
      const winner = results.winner === null ? undefined : players[results.winner];
      this.#showBanner(winner?.colour ?? "steel", drawing(winner ? "trophy" : "flag"), results.headline);
    } else {
      this.#showBanner("violet", null, t("round", { round: question ? round : round + 1 }));
    }
    [...this.players.children].forEach((row, index) => {
      row.ariaCurrent = index === seat ? "true" : null;
      if (index === seat && players.length >= CROWDS.crowd) {
        row.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    });
  }

  #showBanner(colour: Colour, picture: Child, words: string, above?: string): void {
    const lines = h("p", {}, above && h("span", {}, above), " ", h("strong", { dir: "auto" }, words));
    const banner = h("div", { "data-colour": colour }, picture, lines);
    // A throw begins with the banner that is there, and fitting it again would hold up the dice.
    if (banner.outerHTML === this.#banner) return;
    this.#banner = banner.outerHTML;
    this.turn.dataset.colour = colour;
    fill(this.turn, picture, lines);
    this.#refitBanner();
  }

  #fitBanner(): void {
    const lines = this.turn.querySelector("p");
    if (lines) fitText(lines);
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

  /** Puts a player's own dice into their row. */
  showBeside(seat: number, dice: HTMLElement): void {
    const row = this.players.children[seat];
    row?.querySelector(".dice")?.remove();
    row?.querySelector(".player-name")?.after(dice);
  }

  /** Tells a move as far as it has come. */
  tell(sentences: Piece[], isNewMove: boolean): void {
    if (!isNewMove) this.#moves.lastElementChild?.remove();
    this.#moves.append(h("p", {}, ...written(sentences)));
    if (this.#moves.childElementCount > MOST_LINES) this.#moves.firstElementChild?.remove();
    this.#refitStory();
  }

  showInsteadOfStory(element: HTMLElement): void {
    fill(this.#moves, element);
    this.#refitStory();
  }

  /** The last move is seen whole, or else from its beginning. The story is laid out from its end. */
  #fitStory(): void {
    const last = this.#moves.lastElementChild;
    if (!(last instanceof HTMLElement)) return;
    const padding = Number.parseFloat(getComputedStyle(this.story).paddingTop);
    const spareRoom = () => this.story.clientHeight - 2 * padding - last.offsetHeight;
    fitText(last, () => spareRoom() < 0);
    this.story.scrollTo(0, Math.min(0, spareRoom()));
  }
}

function playerRow(player: SeatView, scene: Scene): HTMLElement {
  const { square, wins, trapped, rest } = player;
  const figure = (shown: number, meaning: string) =>
    h("span", { class: "player-figure", role: "img", "aria-label": meaning, title: meaning }, String(shown));
  const status = trapped ? t("trapped") : rest > 0 && t("resting", { turns: rest });
  const waiting = () => drawing(trapped ? "padlock" : "hourglass");
  const row = h(
    "li",
    { "data-colour": player.colour },
    pieceOf(player, hasDiscs(scene)),
    h("span", { class: "player-name", dir: "auto" }, player.name),
    status &&
      h("span", { class: "player-status", role: "img", "aria-label": status, title: status }, waiting()),
    h("span", { class: "player-chance" }),
    scene.play.family === "race"
      ? figure(square, t("square", { square }))
      : figure(wins, t("wins", { wins })),
  );
  // Where nobody has a turn, the list is the standings.
  row.style.setProperty("--ahead", String(scene.players.filter((other) => other.square > square).length));
  return row;
}
