// Renaming the players in a game.

import type { Piece, SeatView } from "#wasm";
import { openForm } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { nameField } from "../setup/entrants";
import { t, written } from "../words";
import { pieceOf } from "./panel";

/** `rename` returns why not, if it refuses a name. */
export function askForNames(
  players: SeatView[],
  rename: (seat: number, name: string) => Piece[] | null,
): void {
  const people = players.flatMap((player, seat) =>
    player.isComputer ? [] : [{ player, seat, name: player.name, field: nameField(player.name, seat) }],
  );
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = (event: Event) => {
    event.preventDefault();
    for (const person of people) {
      const typed = person.field.value.trim();
      if (typed === "" || typed === person.name) continue;
      const refusal = rename(person.seat, typed);
      if (refusal) {
        fill(problem, ...written(refusal));
        person.field.focus();
        return;
      }
      person.name = typed;
    }
    dialog.close();
  };
  const form = h(
    "form",
    { class: "names", onsubmit: submit },
    h("ol", { class: "entrants" }, ...people.map(({ player, field }) => h("li", {}, pieceOf(player), field))),
    h(
      "div",
      { class: "setup-start" },
      problem,
      h("button", { class: "button primary" }, icon("check"), t("use-names")),
    ),
  );
  const dialog = openForm(t("change-names"), form);
  people[0]?.field.select();
  people[0]?.field.focus();
}
