// The kept games on the first screen.

import { Game, type Scene } from "#wasm";
import { button, iconButton } from "./controls";
import { type Child, h } from "./dom";
import { downloadSave } from "./files";
import { type Entry, forgetGame } from "./kept";
import { thumbnail } from "./pictures";
import { gridPicture } from "./play/marks";
import { go } from "./router";
import { shelf, tile } from "./tile";
import { language, t } from "./words";

/** A tile reads its save, so older games wait until they are asked for. */
const SHOWN_AT_FIRST = 6;

type Kept = Entry & { id: string };

export function keptShelf(title: string, games: Kept[], signal: AbortSignal): Child {
  const tilesOf = (some: Kept[]) => some.flatMap((game) => keptTile(game, signal) ?? []);
  const older = games.slice(SHOWN_AT_FIRST);
  const showAll = button(t("show-all", { count: games.length }), () => {
    const tiles = tilesOf(older);
    showAll.parentElement?.replaceWith(...tiles);
    tiles[0]?.querySelector("button")?.focus();
  });
  const tiles = tilesOf(games.slice(0, SHOWN_AT_FIRST));
  if (older.length > 0) tiles.push(h("li", { class: "show-all" }, showAll));
  return shelf(title, tiles);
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

function keptTile({ id, save, route, isCopy, changed }: Kept, signal: AbortSignal): HTMLElement | undefined {
  const scene = readable(save);
  if (!scene) return undefined;
  const { play, players, results } = scene;
  const title = isCopy ? t("copy-of", { title: scene.title }) : scene.title;
  const standings = players.map(
    ({ name, square, wins }) => `${name} ${play.family === "race" ? square : wins}`,
  );
  const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const lines = [results?.headline, standings.join(" · "), when];
  return tile({
    title,
    note: lines.map((line) => line && h("span", { class: "one-line" }, line)),
    cover: play.family === "race" ? thumbnail(signal, scene.board) : gridPicture(play.grid, players),
    // A game keeps its colour from one visit to the next.
    hue: id.charCodeAt(id.length - 1),
    open: () => go(`${route}/${id}`),
    actions: [
      iconButton("download", t("download-named", { title }), () => downloadSave(title, save), "quiet"),
    ],
    remove: () => forgetGame(id),
  });
}
