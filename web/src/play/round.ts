// The card of a question for everybody: it is asked, its answer is shown, and the teams that were right are marked.

import type { QuestionView, Scene, SeatView, Tap } from "#wasm";
import { hasFields, isListOf, isNumber, isText } from "../checks";
import { button } from "../controls";
import { type Child, h } from "../dom";
import { drawing, icon, pawn } from "../icons";
import { notedForTab, noteForTab } from "../storage";
import { t } from "../words";
import { cardOf, shownAnswer, shownChoices } from "./question-parts";

/** The marks that were made, so that a reload or an undo leaves only the mistake to put right. */
interface Marks {
  /** The game, the round and its question. */
  about: string;
  right: number[];
}

const areMarks = hasFields<Marks>({ about: isText, right: isListOf(isNumber) });

export function roundCard(
  scene: Scene,
  question: QuestionView,
  timer: Child,
  tap: (tap: Tap) => void,
): HTMLElement {
  const head = [drawing("question"), h("p", {}, t("question-for-all")), timer];
  const card = (body: Child, foot: Child[]) =>
    cardOf(question, { colour: "violet", head, body: [body], foot });
  if (question.stage === "asking") {
    const look = { icon: "eye", class: "primary big", "data-key": "enter" } as const;
    return card(shownChoices(question), [button(t("show-answer"), () => tap({ answer: "" }), look)]);
  }
  const about = `${location.hash} ${scene.round} ${question.ask}`;
  const fields = markingFields(scene.players, about, (right) => tap({ right }));
  return card(shownAnswer(question), fields);
}

/** With twelve teams a 1 may begin 12, so the first team is 01. */
function keyOfTeam(number: number, teams: number): string {
  return number * 10 <= teams ? `0${number}` : String(number);
}

function teamButton(player: SeatView, seat: number, teams: number): HTMLElement {
  const number = seat + 1;
  const keys = number < 10 && teams >= 10 ? `${number} 0${number}` : String(number);
  return h(
    "button",
    { type: "button", class: "button team", "data-key": keys },
    h("kbd", {}, keyOfTeam(number, teams)),
    pawn(player),
    h("span", { dir: "auto" }, player.name),
    icon("check"),
  );
}

function markingFields(players: SeatView[], about: string, give: (right: number[]) => void): Child[] {
  const people = players.flatMap((player, seat) => (player.isComputer ? [] : [{ player, seat }]));
  const seats = people.map(({ seat }) => seat);
  const noted = notedForTab("marks", areMarks);
  // Until something is marked there is no way on, so a press too many cannot fail the whole class.
  let right = noted?.about === about ? noted.right : undefined;

  const teams = people.map(({ player, seat }) => ({
    seat,
    control: teamButton(player, seat, players.length),
  }));
  const all = button(t("everybody"), () => mark(seats), { "data-key": "+ =" });
  const none = button(t("nobody"), () => mark([]), { "data-key": "-" });
  const look = { icon: "next", class: "primary big", "data-key": "enter" } as const;
  const goOn = button(t("continue"), () => give(right ?? []), look);
  const draw = () => {
    for (const { seat, control } of teams) control.ariaPressed = String(right?.includes(seat) ?? false);
    all.ariaPressed = String(right?.length === seats.length);
    none.ariaPressed = String(right?.length === 0);
    goOn.disabled = right === undefined;
  };
  const mark = (marked: number[]) => {
    right = marked;
    noteForTab("marks", { about, right } satisfies Marks);
    draw();
  };
  for (const { seat, control } of teams) {
    const toggled = (each: number) => (right?.includes(each) ?? false) !== (each === seat);
    control.addEventListener("click", () => mark(seats.filter(toggled)));
  }
  all.prepend(h("kbd", { "aria-hidden": "true" }, "+"));
  none.prepend(h("kbd", { "aria-hidden": "true" }, "−"));
  draw();

  const list = h(
    "div",
    { class: "teams", role: "group", "aria-labelledby": "who" },
    ...teams.map((team) => team.control),
  );
  list.style.setProperty("--teams", String(teams.length));
  list.classList.toggle("many", teams.length > 6);
  return [h("p", { class: "prompt", id: "who" }, t("who-was-right")), list, all, none, goOn];
}
