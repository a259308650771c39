// The card of a question, from the asking to the verdict.

import type { QuestionView, SeatView, Tap, Verdict } from "#wasm";
import { button } from "../controls";
import { type Attributes, type Child, h } from "../dom";
import { icon, pawn } from "../icons";
import { t } from "../words";

const LETTERS = "ABCDEF";
/** What is typed is kept with the game, so a pasted book must not fill the browser's store. */
const LONGEST_ANSWER = 500;

/** Longer texts are set smaller. */
function lengthClass(texts: string[]): string {
  const letters = texts.join("").length;
  if (letters > 260) return "long";
  return letters > 110 ? "medium" : "short";
}

function card(player: SeatView, question: QuestionView, ...content: Child[]): HTMLElement {
  const length = lengthClass([question.ask, ...question.choices]);
  return h(
    "section",
    {
      class: `card question ${length} ${question.stage}`,
      "data-colour": player.colour,
      "aria-labelledby": "ask",
    },
    h("header", {}, pawn(player), h("p", {}, t("question-for", { name: player.name }))),
    h(
      "div",
      { class: "question-body" },
      h("h2", { id: "ask", dir: "auto", tabindex: -1 }, question.ask),
      ...content,
    ),
  );
}

function answerLine(label: string, answer: string | null, extraClass = ""): Child {
  if (answer === null) return null;
  return h(
    "p",
    { class: `answer ${extraClass}` },
    h("span", {}, label),
    " ",
    h("strong", { dir: "auto" }, answer),
  );
}

function option(text: string, index: number, attributes: Attributes, ...after: Child[]): HTMLElement {
  return h(
    "button",
    { type: "button", class: "button option", ...attributes },
    h("span", { class: "letter" }, LETTERS[index]),
    " ",
    h("span", { dir: "auto" }, text),
    ...after,
  );
}

type Tapper = (tap: Tap) => void;

function choiceFields({ choices }: QuestionView, tap: Tapper): Child[] {
  const options = choices.map((text, index) => {
    const keys = `${index + 1} ${LETTERS[index]?.toLowerCase()}`;
    return option(text, index, { "data-key": keys, onclick: () => tap({ choose: index }) });
  });
  return [h("div", { class: "options" }, ...options)];
}

function typingFields(tap: Tapper): Child[] {
  const input = h("input", {
    type: "text",
    "aria-label": t("your-answer"),
    "aria-describedby": "ask",
    placeholder: t("type-answer"),
    maxlength: LONGEST_ANSWER,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
  });
  const submit = (event: Event) => {
    event.preventDefault();
    tap({ answer: input.value });
  };
  const check = h("button", { class: "button" }, icon("check"), t("check-answer"));
  const reveal = () => tap({ answer: "" });
  return [
    h("form", { onsubmit: submit }, input, check),
    button(t("show-answer"), reveal, { icon: "eye", class: "primary big", "data-key": "enter" }),
  ];
}

function judgingFields({ choices, typed, answer }: QuestionView, tap: Tapper): Child[] {
  // Without an answer to show, the choices are still what the player chooses from.
  const options =
    answer === null ? choices.map((text, index) => option(text, index, { disabled: true })) : [];
  return [
    options.length > 0 && h("div", { class: "options" }, ...options),
    answerLine(t("your-answer"), typed, "typed"),
    answerLine(t("the-answer"), answer),
    h("p", {}, t("was-it-right")),
    h(
      "div",
      { class: "verdicts" },
      button(t("right"), () => tap("yes"), { icon: "check", class: "big good", "data-key": "1" }),
      button(t("wrong"), () => tap("no"), { icon: "close", class: "big bad", "data-key": "2" }),
    ),
  ];
}

export function questionCard(player: SeatView, question: QuestionView, tap: Tapper): HTMLElement {
  if (question.stage === "judging") return card(player, question, ...judgingFields(question, tap));
  if (question.choices.length > 0) return card(player, question, ...choiceFields(question, tap));
  return card(player, question, ...typingFields(tap));
}

function markedChoices({ choices }: QuestionView, { chosen, counts }: Verdict): HTMLElement {
  const marked = (text: string, index: number) => {
    const mark = (name: "check" | "close", meaning: string, look: string) => {
      const attributes = { disabled: true, class: `button option ${look}` };
      return option(text, index, attributes, icon(name), h("span", { class: "unseen" }, meaning));
    };
    if (counts[index]) return mark("check", t("right"), "good");
    if (index === chosen) return mark("close", t("wrong"), "bad");
    return option(text, index, { disabled: true, class: "button option other" });
  };
  return h("div", { class: "options" }, ...choices.map(marked));
}

/** How a choice or a typed answer has turned out. It stays until `goOn`, since a class will want to talk. */
export function verdictCard(
  player: SeatView,
  question: QuestionView,
  verdict: Verdict,
  goOn: () => void,
): HTMLElement {
  const stamp = h(
    "p",
    { class: `stamp ${verdict.right ? "good" : "bad"}`, role: "alert" },
    icon(verdict.right ? "check" : "close"),
    t(verdict.right ? "that-is-right" : "that-is-wrong"),
  );
  const answer =
    question.choices.length > 0
      ? markedChoices(question, verdict)
      : answerLine(t("the-answer"), verdict.answer);
  const next = button(t("continue"), goOn, { icon: "next", class: "primary big", "data-key": "enter" });
  const settled = card(player, question, answer, h("div", { class: "verdict" }, stamp, next));
  settled.classList.add("settled");
  return settled;
}
