// What the cards of all questions are made of.

import type { Colour, QuestionView } from "#wasm";
import { type Attributes, type Child, h } from "../dom";
import { icon } from "../icons";
import { t } from "../words";

export const LETTERS = "ABCDEF";

interface Card {
  colour: Colour;
  head: Child[];
  /** What follows the question. It shrinks with it until both fit. */
  body: Child[];
  /** The way on, which is always in sight. */
  foot: Child[];
}

export function cardOf(question: QuestionView, { colour, head, body, foot }: Card): HTMLElement {
  const ask = h("h2", { id: "ask", dir: "auto", tabindex: -1 }, question.ask);
  return h(
    "section",
    { class: `card question ${question.stage}`, "data-colour": colour, "aria-labelledby": "ask" },
    h("header", {}, ...head),
    h("div", { class: "card-body" }, ask, ...body),
    h("footer", {}, ...foot),
  );
}

export function answerLine(label: string, answer: string | null, extraClass = ""): Child {
  if (answer === null) return null;
  const words = h("strong", { dir: "auto" }, answer);
  return h("p", { class: `answer ${extraClass}` }, h("span", {}, label), " ", words);
}

export function option(text: string, index: number, attributes: Attributes, ...after: Child[]): HTMLElement {
  return h(
    "button",
    { type: "button", class: "button option", ...attributes },
    h("span", { class: "letter" }, LETTERS[index]),
    " ",
    h("span", { dir: "auto" }, text),
    ...after,
  );
}

/** The choices, only to be read. Those that count and the one that was chosen are marked, once that is known. */
export function shownChoices({ choices, counts, chosen }: QuestionView): Child {
  const shown = (text: string, index: number) => {
    const marked = (name: "check" | "close", meaning: string, look: string) => {
      const attributes = { disabled: true, class: `button option ${look}` };
      return option(text, index, attributes, icon(name), h("span", { class: "unseen" }, meaning));
    };
    if (counts[index]) return marked("check", t("right"), "good");
    if (index === chosen) return marked("close", t("wrong"), "bad");
    return option(text, index, {
      disabled: true,
      class: `button option ${counts.includes(true) ? "other" : ""}`,
    });
  };
  return choices.length > 0 && h("div", { class: "options" }, ...choices.map(shown));
}

/** The right answer, among the choices if there are any. */
export function shownAnswer(question: QuestionView): Child {
  return shownChoices(question) || answerLine(t("the-answer"), question.answer);
}
