// The first screen: four doors, and under them all that is kept.

import { aboutBoard, type Door, doors } from "#wasm";
import { button, languagePicker } from "./controls";
import { type Child, fill, h } from "./dom";
import { chooseFile, embeddedOffer, takeDroppedFiles } from "./files";
import { drawing, icon } from "./icons";
import { keptGames } from "./kept";
import { keptShelf } from "./kept-shelf";
import { madeTiles } from "./make";
import { offerGame, openFile } from "./opening";
import { thumbnail } from "./pictures";
import { gridPicture } from "./play/marks";
import { work } from "./program";
import { go, type Screen } from "./router";
import { isKeptForGood } from "./storage";
import { shelf, tile } from "./tile";
import { language, t } from "./words";

export const homeScreen: Screen = ({ root, signal }) => {
  const open = (file: File) => openFile(file, signal);
  const bar = h(
    "nav",
    { class: "home-bar" },
    button(t("open-file"), () => chooseFile(open), { icon: "folder", class: "open-file" }),
    h("a", { href: "#console", class: "button" }, icon("console"), h("span", {}, t("console"))),
    languagePicker(),
  );
  const hero = h(
    "header",
    { class: "hero" },
    h("div", { class: "parade" }, drawing("goose"), drawing("goose"), drawing("goose")),
    h("div", {}, h("h1", {}, t("app-title")), h("p", {}, t("app-motto"))),
    drawing("dice"),
  );
  const all = doors(language());
  const gameDoors = all.map((door) => gameDoor(door, signal));
  const games = keptGames();
  const unfinished = games.filter((game) => !game.isOver);
  const finished = games.filter((game) => game.isOver);
  const made = madeTiles(signal);
  const caution = h("p", { class: "may-be-cleared" });
  root.className = "home meadow";
  fill(
    root,
    bar,
    hero,
    h("ul", { class: "doors", "aria-label": t("choose-game") }, ...gameDoors, quizDoor()),
    keptShelf(t("go-on"), unfinished, signal),
    shelf(t("your-games"), [...embeddedTiles(signal), ...made]),
    keptShelf(t("finished-games"), finished, signal),
    caution,
    h("footer", {}, drawing("flowers"), h("p", {}, t("privacy")), drawing("pond")),
  );
  takeDroppedFiles(signal, open);
  const likeliest = all[0]?.variants[0]?.play;
  if (likeliest?.family === "race") work(signal, "rehearse", likeliest.board, language());
  if (games.length + made.length > 0) {
    isKeptForGood().then((isKept) => fill(caution, !isKept && t("may-be-cleared")));
  }
};

function doorTo(fragment: string, title: string, note: string, ...cover: Child[]): HTMLElement {
  const face = h(
    "button",
    { type: "button", class: "door", onclick: () => go(fragment) },
    h("span", { class: "door-cover" }, ...cover),
    h("span", { class: "door-title" }, title),
    h("span", { class: "door-note" }, note),
  );
  return h("li", {}, face);
}

function gameDoor({ title, note, emblem, variants }: Door, signal: AbortSignal): Child {
  const [first] = variants;
  if (!first) return null;
  const samples = variants.flatMap(({ play }) => (play.family === "grid" ? [play.sample] : []));
  const [largest] = samples.toSorted((one, other) => other.fields.length - one.fields.length);
  const cover =
    first.play.family === "race"
      ? [thumbnail(signal, first.play.board)]
      : [largest && gridPicture(largest), gridPicture(first.play.sample)];
  return doorTo(`new/${first.name}`, title, note, ...cover, emblem && drawing(emblem));
}

function quizDoor(): HTMLElement {
  const sketch = h("span", { class: "sketch" }, drawing("card"), drawing("question"), drawing("trophy"));
  return doorTo("make", t("make-quiz"), t("make-quiz-note"), sketch);
}

/** A downloaded game is always there to be played again. */
function embeddedTiles(signal: AbortSignal): HTMLElement[] {
  const offer = embeddedOffer();
  if (!offer) return [];
  const { title } = aboutBoard(offer.board, language());
  const cover = thumbnail(signal, offer.board);
  return [tile({ title, note: [t("in-this-file")], cover, hue: 3, open: () => offerGame(offer) })];
}
