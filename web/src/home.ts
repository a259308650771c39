// The first screen: every game as a picture.

import { builtInBoards, Game, type Scene } from "#wasm";
import { iconButton, languagePicker, toast } from "./controls";
import { fill, h } from "./dom";
import { chooseFile, takeDroppedFiles } from "./files";
import { drawing, icon, pawn } from "./icons";
import { forgetGame, keptGames } from "./kept";
import { madeTiles } from "./make";
import { openFile } from "./opening";
import { thumbnail } from "./pictures";
import { gridPicture, SAMPLE_GRID } from "./play/marks";
import { go, redraw, type Screen } from "./router";
import { tile } from "./tile";
import { language, t } from "./words";

/** The boards look much alike from afar, so each lid has a drawing of its own. */
const EMBLEMS: Record<string, string> = {
  classic: "well",
  snakes: "snake",
  ladders: "ladder",
  spanish: "bridge",
  french: "inn",
  english: "maze",
  italian: "dice",
  german: "pond",
};

export const homeScreen: Screen = ({ root, signal }) => {
  root.className = "home meadow";
  const hero = h(
    "header",
    { class: "hero" },
    h("div", { class: "parade" }, drawing("goose"), drawing("goose"), drawing("goose")),
    h("div", {}, h("h1", {}, t("app-title")), h("p", {}, t("app-motto"))),
    drawing("dice"),
  );
  const consoleLink = h("a", { href: "#console", class: "button" }, icon("console"), t("console"));
  fill(
    root,
    h("nav", { class: "home-bar" }, consoleLink, languagePicker()),
    hero,
    shelf(t("go-on"), keptTiles(signal)),
    shelf(t("your-games"), madeTiles(signal)),
    shelf(t("choose-game"), [...boardTiles(signal), ...otherTiles()]),
    h("footer", {}, drawing("flowers"), h("p", {}, t("privacy")), drawing("pond")),
  );
  takeDroppedFiles(signal, openFile);
};

function shelf(title: string, tiles: HTMLElement[]): HTMLElement | false {
  return tiles.length > 0 && h("section", { class: "shelf" }, h("h2", {}, title), h("ul", {}, ...tiles));
}

function boardTiles(signal: AbortSignal): HTMLElement[] {
  return builtInBoards(language()).map(({ name, title, summary, file }, index) =>
    tile({
      title,
      note: [summary],
      cover: thumbnail(signal, file),
      hue: index,
      open: () => go(`new/${name}`),
    }),
  );
}

function otherTiles(): HTMLElement[] {
  const sketch = (...drawings: Node[]) => h("span", { class: "sketch" }, ...drawings);
  return [
    tile({
      title: t("tictactoe"),
      note: [t("tictactoe-note")],
      cover: gridPicture(SAMPLE_GRID),
      hue: 1,
      open: () => go("new/tictactoe"),
    }),
    tile({
      title: t("make-quiz"),
      note: [t("make-quiz-note")],
      cover: sketch(drawing("card"), drawing("question"), drawing("trophy")),
      hue: 4,
      open: () => go("make"),
    }),
    tile({
      title: t("open-file"),
      note: [t("open-file-note")],
      cover: sketch(icon("folder")),
      hue: 3,
      open: () => chooseFile(openFile),
    }),
  ];
}

/** A save of a later release cannot be read here, and is left for that release. */
function readable(save: string): (Scene & { board: string }) | undefined {
  try {
    const game = Game.resume(save, undefined, language());
    const seen = { ...game.opening().scene, board: game.board() };
    game.free();
    return seen;
  } catch {
    return undefined;
  }
}

function keptTiles(signal: AbortSignal): HTMLElement[] {
  return keptGames().flatMap(({ id, save, route, underWay, changed }, index) => {
    const scene = underWay ? readable(save) : undefined;
    if (!scene) return [];
    const forget = () => {
      const restore = forgetGame(id);
      redraw();
      const undo = () => {
        restore();
        redraw();
      };
      toast(t("game-deleted"), { label: t("undo"), run: undo });
    };
    const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const names = scene.players.map((player) => player.name).join(", ");
    return tile({
      title: scene.title,
      note: [h("span", { class: "one-line" }, names), h("span", { class: "one-line" }, when)],
      cover: scene.grid ? gridPicture(scene.grid) : thumbnail(signal, scene.board),
      hue: index + 2,
      open: () => go(`${route}/${id}`),
      actions: [iconButton("trash", t("delete-game", { title: scene.title }), forget)],
    });
  });
}
