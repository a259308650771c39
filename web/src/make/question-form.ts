// The form in which a question is written or corrected.

import { formOfRow, quizLimits, type Row, type RowForm, rowOfForm } from "#wasm";
import { button, iconButton } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { language, t } from "../words";
import { askInForm, field, textInput } from "./fields";

type Answer = RowForm["answers"][number];

export function askForQuestion(title: string, row: Row | undefined, take: (row: Row) => void): void {
  const limits = quizLimits();
  const form: RowForm = row ? formOfRow(row) : { ask: "", answers: [], keepsOrder: false };
  if (form.answers.length === 0) form.answers.push({ text: "", right: true });

  const ask = h("textarea", { rows: 2, maxlength: limits.questionLength, dir: "auto" }, form.ask);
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
    read: () => rowOfForm({ ...form, ask: ask.value }, language()),
    take,
  });
  // A question has one line, so Enter goes on to its answer.
  ask.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    dialog.querySelector<HTMLElement>(".answer-fields [type=text]")?.focus();
  });
  ask.focus();
}
