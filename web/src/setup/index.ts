// Who plays, and by which rules. Everything has a default, so that one tap starts the game.

import { doors, Game, type Variant } from "#wasm";
import { choice, showProblem, topBar } from "../controls";
import { type Child, fill, h } from "../dom";
import { embeddedOffer, isOffer } from "../files";
import { icon } from "../icons";
import { startGame } from "../play";
import { causeOf, freshSeed } from "../program";
import { go, redraw, rename, type Screen, setTitle, type Visit } from "../router";
import { language, t, written } from "../words";
import { type Form, gridForm, raceForm } from "./forms";

/** More variants than this are a list that drops down. */
const MOST_SIDE_BY_SIDE = 4;

/** `#new/NAME` is a built-in game. `#new` is the board that was offered, or the one in this file. */
export const setupScreen: Screen = (visit) => {
  const name = visit.rest.slice(1);
  const isNamed = (variant: Variant) => variant.name === name;
  const variants = doors(language()).find((door) => door.variants.some(isNamed))?.variants ?? [];
  const variant = variants.find(isNamed);
  const offer = isOffer(visit.state) ? visit.state : embeddedOffer();
  try {
    if (variant) show(visit, formOf(variant, visit.signal), variantPicker(variants, variant));
    else if (offer) show(visit, raceForm(offer, visit.signal));
    else go("games", { replace: true });
  } catch (error) {
    go("games", { replace: true });
    showProblem(t("cannot-open"), causeOf(error));
  }
};

function formOf({ name, title, play }: Variant, signal: AbortSignal): Form {
  switch (play.family) {
    case "race":
      return raceForm({ board: play.board }, signal);
    case "grid":
      return gridForm(name, title, play);
  }
}

function variantPicker(variants: Variant[], chosen: Variant): HTMLElement {
  const choose = (name: string) => {
    rename(`new/${name}`);
    redraw();
    document.querySelector<HTMLElement>(".variants :is(select, input:checked)")?.focus();
  };
  const legend = t(chosen.play.family === "race" ? "rules" : "which-game");
  const options = variants.map(({ name, label }): [string, string] => [name, label]);
  const picker = options.length > MOST_SIDE_BY_SIDE ? dropDown : choice;
  const summary = h("p", { class: "summary" }, chosen.summary);
  return h("div", { class: "variants" }, picker(legend, options, chosen.name, choose), summary);
}

function dropDown(
  legend: string,
  options: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): HTMLElement {
  const select = h(
    "select",
    { "aria-label": legend, onchange: () => choose(select.value) },
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return select;
}

function show({ root }: Visit, form: Form, variants?: Child): void {
  const { title, preview, entrants, fields } = form;
  const problem = h("p", { class: "problem", role: "alert" });
  const start = (event: Event) => {
    event.preventDefault();
    const game = new Game({ ...form.game, entrants: entrants.all }, freshSeed(), language());
    const { refusal } = game.opening();
    if (refusal) {
      game.free();
      fill(problem, ...written(refusal));
      entrants.showRefused();
    } else {
      startGame(game, form.quiz);
    }
  };
  const submit = h("button", { class: "button primary big" }, icon("play"), t("start"));
  const card = h(
    "form",
    { class: "card", onsubmit: start, oninput: () => fill(problem) },
    variants,
    h("h2", {}, t("who-plays")),
    entrants.element,
    ...fields,
    h("div", { class: "setup-start" }, problem, submit),
  );
  root.className = "setup meadow";
  setTitle(title);
  fill(
    root,
    topBar(title),
    h("div", { class: "setup-body" }, h("div", { class: "setup-preview" }, ...preview), card),
  );
  submit.focus({ preventScroll: true });
}
