// The route of a game in play.

import { Game } from "#wasm";
import { showProblem } from "../controls";
import { Keeper } from "../kept";
import { causeOf } from "../program";
import { go, type Screen } from "../router";
import { language, t } from "../words";
import { Table } from "./table";

export const playScreen: Screen = (visit) => {
  const keeper = new Keeper(visit.rest.slice(1));
  const leave = (cause: string) => {
    go("games", { replace: true });
    showProblem(t("cannot-open"), cause);
  };
  if (!keeper.found) return leave(t("game-not-here"));
  let game: Game;
  try {
    game = Game.resume(keeper.found.save, keeper.found.journal, language());
  } catch (error) {
    return leave(causeOf(error));
  }
  new Table(visit, game, keeper).open();
};
