// The card of a question, from the asking to the verdict.

import type { QuestionView, SeatView, Tap, Verdict } from "#wasm";
import { button } from "../controls";
import { type Child, h } from "../dom";
import { icon, pawn } from "../icons";
import { t } from "../words";

const LETTERS = "ABCDEF";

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
    { class: `card question ${length}`, "data-colour": player.colour, "aria-labelledby": "ask" },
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

export function questionCard(player: SeatView, question: QuestionView, tap: (tap: Tap) => void): HTMLElement {
  if (question.stage === "judging") {
    return card(
      player,
      question,
      answerLine(t("your-answer"), question.typed, "typed"),
      answerLine(t("the-answer"), question.answer),
      h("p", {}, t("was-it-right")),
      h(
        "div",
        { class: "verdicts" },
        button(t("right"), () => tap("yes"), { icon: "check", class: "big good", "data-key": "1" }),
        button(t("wrong"), () => tap("no"), { icon: "close", class: "big bad", "data-key": "2" }),
      ),
    );
  }
  if (question.choices.length > 0) {
    const option = (text: string, index: number) => {
      const keys = `${index + 1} ${LETTERS[index]?.toLowerCase()}`;
      const attributes = { type: "button", class: "button option", "data-key": keys };
      const letter = h("span", { class: "letter" }, LETTERS[index]);
      return h(
        "button",
        { ...attributes, onclick: () => tap({ choose: index }) },
        letter,
        " ",
        h("span", { dir: "auto" }, text),
      );
    };
    return card(player, question, h("div", { class: "options" }, ...question.choices.map(option)));
  }
  const input = h("input", {
    type: "text",
    "aria-label": t("your-answer"),
    placeholder: t("type-answer"),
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
  const reveal = button(t(question.hasAnswer ? "show-answer" : "answered"), () => tap({ answer: "" }), {
    icon: question.hasAnswer ? "eye" : "check",
    class: "primary big",
    "data-key": "enter",
  });
  return card(player, question, question.hasAnswer && h("form", { onsubmit: submit }, input, check), reveal);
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
  const next = button(t("continue"), goOn, { class: "primary big", "data-key": "enter" });
  return card(player, question, stamp, answerLine(t("the-answer"), verdict.answer), next);
}
