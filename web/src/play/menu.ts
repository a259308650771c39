// The tools of the play screen, and the menu that holds them all.

import type { Game, Piece, SeatView } from "#wasm";
import { button, choice, iconButton, languagePicker, openDialog, toggle } from "../controls";
import { type Child, h } from "../dom";
import { downloadSave } from "../files";
import type { IconName } from "../icons";
import { changeSettings, SPEEDS, type Speed, settings } from "../settings";
import { t, written } from "../words";
import { askForNames } from "./names";
import { prepareSound } from "./sound";

export interface Tools {
  game: Game;
  title: string;
  players: () => SeatView[];
  /** Returns why not, if the name is refused. */
  rename: (seat: number, name: string) => Piece[] | null;
  /** What a family of games adds to the menu. A button of the class `closes` puts the menu away. */
  menu?: () => Child[];
}

function showLines(title: string, tag: "ol" | "ul", lines: Piece[][]): HTMLElement {
  const items = lines.map((line) => h("li", {}, ...written(line)));
  return openDialog(
    title,
    items.length > 0 ? h(tag, { class: "lines" }, ...items) : h("p", {}, t("no-moves")),
  );
}

function linesOf(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    for (const [index, text] of piece.text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (text !== "") lines.at(-1)?.push({ ...piece, text });
    }
  }
  return lines.filter((line) => line.length > 0);
}

function showRules(game: Game): void {
  const [, ...sentences] = linesOf(game.rules());
  showLines(t("rules"), "ul", sentences);
}

function showMoves(game: Game): void {
  showLines(t("moves"), "ol", game.moves()).querySelector("li:last-child")?.scrollIntoView();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function setSound(sound: boolean): void {
  changeSettings({ sound });
  prepareSound();
  document.querySelector(".sound-button")?.replaceWith(soundButton());
}

function soundButton(): HTMLElement {
  const flip = () => {
    const hadFocus = document.activeElement?.matches(".sound-button");
    setSound(!settings.sound);
    if (hadFocus) document.querySelector<HTMLElement>(".sound-button")?.focus();
  };
  const label = t(settings.sound ? "sound-off" : "sound-on");
  return iconButton(settings.sound ? "sound" : "mute", label, flip, "sound-button spare");
}

function openMenu({ game, title, players, rename, menu }: Tools): void {
  const item = (label: string, icon: IconName, act: () => void) =>
    button(label, act, { icon, class: "closes" });
  const speeds = SPEEDS.map((speed): [Speed, string] => [speed, t(`speed-${speed}`)]);
  const entries = h(
    "div",
    { class: "menu" },
    item(t("rules"), "rules", () => showRules(game)),
    item(t("moves"), "moves", () => showMoves(game)),
    item(t("change-names"), "edit", () => askForNames(players(), rename)),
    button(t("download-game"), () => downloadSave(title, game.kept().save), { icon: "download" }),
    document.fullscreenEnabled && item(t("full-screen"), "fullScreen", toggleFullScreen),
    ...(menu?.() ?? []),
    toggle(t("sounds"), settings.sound, setSound),
    choice(t("speed"), speeds, settings.speed, (speed) => changeSettings({ speed })),
    languagePicker(),
  );
  const dialog = openDialog(t("menu"), entries);
  dialog.classList.add("menu-dialog");
  // The menu goes before the button acts, so that what follows can take the focus.
  const closeFirst = ({ target }: Event) =>
    target instanceof Element && target.closest(".closes") && dialog.close();
  entries.addEventListener("click", closeFirst, { capture: true });
}

/** Those marked `spare` give way on a small screen. */
export function toolButtons(tools: Tools): HTMLElement {
  return h(
    "nav",
    { class: "tools" },
    iconButton("rules", t("rules"), () => showRules(tools.game), "spare"),
    soundButton(),
    document.fullscreenEnabled && iconButton("fullScreen", t("full-screen"), toggleFullScreen, "spare"),
    iconButton("menu", t("menu"), () => openMenu(tools)),
  );
}
