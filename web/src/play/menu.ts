// The tools of the play screen, and the menu that holds them all.

import type { Game, Piece } from "#wasm";
import { button, choice, iconButton, languagePicker, openDialog } from "../controls";
import { h } from "../dom";
import { download, fileName } from "../files";
import { changeSettings, SPEEDS, type Speed, settings } from "../settings";
import { t, written } from "../words";
import { prepareSound } from "./sound";

export interface Tools {
  game: Game;
  title: string;
  /** Missing in a game without chances. */
  onChances?: () => void;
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
  const toggle = () => {
    const hadFocus = document.activeElement?.matches(".sound-button");
    setSound(!settings.sound);
    if (hadFocus) document.querySelector<HTMLElement>(".sound-button")?.focus();
  };
  const label = t(settings.sound ? "sound-off" : "sound-on");
  return iconButton(settings.sound ? "sound" : "mute", label, toggle, "sound-button spare");
}

function toggle(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLElement {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked: isOn,
    onchange: () => change(box.checked),
  });
  return h("label", { class: "switch" }, label, box);
}

function openMenu({ game, title, onChances }: Tools): void {
  const closing = (act: () => void) => () => {
    dialog.close();
    act();
  };
  const save = () => download(fileName(title, "save"), game.kept().save);
  const setChances = (chances: boolean) => {
    changeSettings({ chances });
    onChances?.();
  };
  const speeds = SPEEDS.map((speed): [Speed, string] => [speed, t(`speed-${speed}`)]);
  const dialog = openDialog(
    t("menu"),
    h(
      "div",
      { class: "menu" },
      button(
        t("rules"),
        closing(() => showRules(game)),
        { icon: "rules" },
      ),
      button(
        t("moves"),
        closing(() => showMoves(game)),
        { icon: "moves" },
      ),
      button(t("download-game"), save, { icon: "download" }),
      document.fullscreenEnabled &&
        button(t("full-screen"), closing(toggleFullScreen), { icon: "fullScreen" }),
    ),
    choice(t("speed"), speeds, settings.speed, (speed) => changeSettings({ speed })),
    toggle(t("sounds"), settings.sound, setSound),
    onChances && toggle(t("chances"), settings.chances, setChances),
    languagePicker(),
  );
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
