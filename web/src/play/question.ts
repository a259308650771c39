// The card of a question for one player, from the asking to the verdict.

import type { QuestionView, SeatView, Tap } from "#wasm";
import { isListOf, isText } from "../checks";
import { button } from "../controls";
import { type Child, h } from "../dom";
import { icon, pawn } from "../icons";
import { notedForTab, noteForTab } from "../storage";
import { t } from "../words";
import { answerLine, cardOf, LETTERS, option, shownAnswer } from "./question-parts";

/** What is typed is kept with the game, so a pasted book must not fill the browser's store. */
const LONGEST_ANSWER = 500;

type Tapper = (tap: Tap) => void;

function headFor(player: SeatView): Child[] {
  return [pawn(player), h("p", {}, t("question-for", { name: player.name }))];
}

/** A choice's letter and its place are its keys, unless the choices themselves could be taken for such. */
function keysOf(choices: string[], index: number): string {
  const texts = choices.map((text) => text.trim().toLowerCase());
  const isLetter = (text: string) => text.length === 1 && LETTERS.toLowerCase().includes(text);
  const own = texts[index] ?? "";
  const keys: string[] = [];
  if (isLetter(own)) keys.push(own);
  if (!texts.some(isLetter)) keys.push(LETTERS.charAt(index).toLowerCase());
  if (/^\d+$/.test(own)) keys.push(own);
  if (!texts.some((text) => /\d/.test(text))) keys.push(String(index + 1));
  return keys.join(" ");
}

function choiceButtons({ choices }: QuestionView, tap: Tapper): HTMLElement {
  const choose = (text: string, index: number) =>
    option(text, index, { "data-key": keysOf(choices, index), onclick: () => tap({ choose: index }) });
  return h("div", { class: "options" }, ...choices.map(choose));
}

function typingFields({ ask }: QuestionView, tap: Tapper): Child[] {
  const [askedBefore, typedBefore] = notedForTab("answer", isListOf(isText)) ?? [];
  const input = h("input", {
    type: "text",
    value: askedBefore === ask && typedBefore,
    "aria-label": t("your-answer"),
    "aria-describedby": "ask",
    placeholder: t("type-answer"),
    maxlength: LONGEST_ANSWER,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
    oninput: () => noteForTab("answer", [ask, input.value]),
  });
  const give = (answer: string) => {
    noteForTab("answer", []);
    tap({ answer });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    give(input.value);
  };
  const check = h("button", { class: "button" }, icon("check"), t("check-answer"));
  return [
    h("form", { onsubmit: submit }, input, check),
    button(t("show-answer"), () => give(""), { icon: "eye", class: "primary big", "data-key": "enter" }),
  ];
}

function verdictButtons(tap: Tapper): Child[] {
  return [
    h("p", { class: "prompt" }, t("was-it-right")),
    button(t("right"), () => tap("yes"), { icon: "check", class: "big good", "data-key": "1" }),
    button(t("wrong"), () => tap("no"), { icon: "close", class: "big bad", "data-key": "2" }),
  ];
}

export function questionCard(
  player: SeatView,
  question: QuestionView,
  timer: Child,
  tap: Tapper,
): HTMLElement {
  const card = (body: Child[], foot: Child[]) =>
    cardOf(question, { colour: player.colour, head: [...headFor(player), timer], body, foot });
  if (question.stage === "judging") {
    const typed = answerLine(t("your-answer"), question.typed, "typed");
    return card([typed, shownAnswer(question)], verdictButtons(tap));
  }
  if (question.choices.length > 0) return card([choiceButtons(question, tap)], []);
  return card([], typingFields(question, tap));
}

/** How a choice or a typed answer has turned out. It stays until `goOn`, since a class will want to talk. */
export function settledCard(player: SeatView, question: QuestionView, goOn: () => void): HTMLElement {
  const stamp = h(
    "p",
    { class: `stamp ${question.right ? "good" : "bad"}`, role: "alert" },
    icon(question.right ? "check" : "close"),
    t(question.right ? "that-is-right" : "that-is-wrong"),
  );
  const next = button(t("continue"), goOn, { icon: "next", class: "primary big", "data-key": "enter" });
  const body = [shownAnswer(question)];
  return cardOf(question, { colour: player.colour, head: headFor(player), body, foot: [stamp, next] });
}
