// The routes of a kept game: in play, and its report.

import { Game } from "#wasm";
import { showProblem, topBar } from "../controls";
import { fill } from "../dom";
import { Keeper, type KeptGame } from "../kept";
import { causeOf } from "../program";
import { reportView } from "../report";
import { go, type Screen, setTitle, type Visit } from "../router";
import { language, t } from "../words";
import { GridTable } from "./grid-table";
import { RaceTable } from "./race-table";
import type { Seated } from "./table";

/** The game that has just been set up, which need not be read from its save again. */
let started: Game | undefined;

export function startGame(game: Game, quiz: string | undefined): void {
  const { save, journal } = game.kept();
  const keeper = new Keeper();
  keeper.keep({ save, journal, route: "game", quiz });
  started = game;
  // A downloaded game has no first screen before it, so Back leads to its set-up.
  go(`game/${keeper.id}`, { replace: location.hash !== "" });
}

function gameOf(kept: KeptGame): Game {
  const game = started ?? Game.resume(kept.save, kept.journal, language());
  started = undefined;
  return game;
}

/** The game that the address names. If it cannot be had, the first screen says why. */
function takeUp(visit: Visit): Seated | undefined {
  const keeper = new Keeper(visit.rest.slice(1));
  try {
    if (!keeper.found) throw new Error(t("game-not-here"));
    const game = gameOf(keeper.found);
    visit.signal.addEventListener("abort", () => game.free());
    return { visit, keeper, game, opening: game.opening() };
  } catch (error) {
    go("games", { replace: true });
    showProblem(t("cannot-open"), causeOf(error));
    return undefined;
  }
}

export const playScreen: Screen = (visit) => {
  const seated = takeUp(visit);
  if (!seated) return;
  const { play } = seated.opening.scene;
  const table = play.family === "race" ? new RaceTable(seated, play) : new GridTable(seated, play.grid);
  table.open(seated.opening);
};

export const reportScreen: Screen = (visit) => {
  const seated = takeUp(visit);
  if (!seated) return;
  const { title } = seated.opening.scene;
  const report = reportView(
    { save: seated.game.kept().save, title, quiz: seated.keeper.found?.quiz },
    visit.signal,
  );
  visit.root.className = "meadow";
  setTitle(`${t("report")} · ${title}`);
  fill(visit.root, topBar(title), report);
};
