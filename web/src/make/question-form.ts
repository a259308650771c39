// The form in which a question is written or corrected.

import { formOfRow, quizLimits, type Row, type RowForm, rowOfForm } from "#wasm";
import { hasFields, isFlag, isListOf, isText } from "../checks";
import { button, iconButton } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { language, t } from "../words";
import { askInForm, field, textInput } from "./fields";
import type { QuizRow } from "./quiz";
import { Unsaved } from "./unsaved";

type Answer = RowForm["answers"][number];

const MOST_LINES_IN_SIGHT = 6;

const isForm = hasFields<RowForm>({
  ask: isText,
  answers: isListOf(hasFields<Answer>({ text: isText, right: isFlag })),
  keepsOrder: isFlag,
  lacksKey: isFlag,
});

export function askForQuestion(title: string, row: QuizRow | undefined, take: (row: Row) => void): void {
  const limits = quizLimits(true);
  const saved: RowForm = row ? formOfRow(row) : { ask: "", answers: [], keepsOrder: false, lacksKey: false };
  if (saved.answers.length === 0) saved.answers.push({ text: "", right: true });
  const unsaved = new Unsaved(`question.${row?.id ?? "new"}`, saved, isForm);
  const form = unsaved.found ?? saved;

  const lines = form.ask.split("\n").length;
  const rows = Math.min(lines + 1, MOST_LINES_IN_SIGHT);
  const ask = h("textarea", { rows, maxlength: limits.questionLength, dir: "auto" }, form.ask);
  const fields = () => ({ ...form, ask: ask.value });
  const list = h("ul", { class: "answer-fields" });
  const add = (right: boolean) => {
    form.answers.push({ text: "", right });
    draw();
    list.querySelector<HTMLElement>("li:last-child [type=text]")?.focus();
  };
  const addWrong = button(t("add-wrong-answer"), () => add(false), { icon: "plus" });
  const addRight = button(t("add-right-answer"), () => add(true), { icon: "plus" });

  const answerField = (answer: Answer, index: number) => {
    const number = index + 1;
    const mark = h("input", {
      type: "checkbox",
      checked: answer.right,
      "aria-label": t("answer-is-right", { number }),
    });
    mark.addEventListener("change", () => {
      answer.right = mark.checked;
    });
    const text = textInput(answer.text, {
      maxlength: limits.questionLength,
      "aria-label": t("answer-number", { number }),
    });
    text.addEventListener("input", () => {
      answer.text = text.value;
    });
    const remove = () => {
      form.answers.splice(index, 1);
      draw();
      addWrong.focus();
    };
    const verdicts = [
      h("span", { class: "when-right", "aria-hidden": "true" }, icon("check"), h("span", {}, t("right"))),
      h("span", { class: "when-wrong", "aria-hidden": "true" }, icon("close"), h("span", {}, t("wrong"))),
    ];
    const removal = iconButton("trash", t("remove-answer", { number }), remove, "quiet");
    return h("li", {}, h("label", { class: "answer-mark" }, mark, ...verdicts), text, removal);
  };
  const draw = () => {
    fill(list, ...form.answers.map(answerField));
    addWrong.disabled = form.answers.length >= limits.choices;
  };
  draw();

  const answers = h(
    "fieldset",
    {},
    h("legend", {}, t("answers")),
    list,
    h("div", { class: "row" }, addWrong, addRight),
  );
  const dialog = askInForm({
    title,
    content: [field(t("question"), ask), answers, h("p", { class: "note" }, t("answers-help"))],
    unsaved,
    fields,
    read: () => rowOfForm(fields(), language()),
    take,
  });
  // Most questions have one line, so Enter goes on to the answer. A phone has no Shift to ask for another.
  ask.addEventListener("keydown", (event) => {
    const breaksLine = event.shiftKey || ask.value.includes("\n") || matchMedia("(pointer: coarse)").matches;
    if (event.key !== "Enter" || event.isComposing || breaksLine) return;
    event.preventDefault();
    dialog.querySelector<HTMLElement>(".answer-fields [type=text]")?.focus();
  });
  ask.focus();
}
