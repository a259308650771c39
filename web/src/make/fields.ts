// The fields of the forms for making.

import { button, iconButton, openForm } from "../controls";
import { type Attributes, type Child, fill, h } from "../dom";
import { causeOf } from "../program";
import { t } from "../words";
import type { Unsaved } from "./unsaved";

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "make-field" }, h("span", {}, label), control);
}

export function textInput(value: string, attributes: Attributes = {}): HTMLInputElement {
  return h("input", { type: "text", value, autocomplete: "off", dir: "auto", ...attributes });
}

interface Stepper {
  label: string;
  value: number;
  range: [number, number];
  /** The buttons go to its multiples. */
  step?: number;
  /** `field` names this one, if the number was typed. */
  change: (value: number, field?: string) => void;
}

let steppers = 0;

/** A whole number, to type or to tap up and down. Only one within the range is passed on. */
export function stepper({ label, value, range: [min, max], step = 1, change }: Stepper): HTMLElement {
  let current = value;
  const id = `stepper-${steppers++}`;
  const input = h("input", { id, type: "number", inputmode: "numeric", min, max, value });
  const take = (number: number, field?: string) => {
    if (number === current) return;
    current = number;
    change(number, field);
  };
  const settle = (wanted: number) => {
    take(Number.isNaN(wanted) ? current : Math.min(Math.max(Math.round(wanted), min), max));
    input.value = String(current);
  };
  input.addEventListener(
    "input",
    () => input.value !== "" && input.validity.valid && take(input.valueAsNumber, id),
  );
  input.addEventListener("change", () => settle(input.valueAsNumber));
  const down = () => settle(step * Math.ceil(current / step) - step);
  const up = () => settle(step * Math.floor(current / step) + step);
  return h(
    "div",
    { class: "make-field stepper" },
    h("label", { for: id }, label),
    h(
      "div",
      {},
      iconButton("minus", t("less", { what: label }), down),
      input,
      iconButton("plus", t("more", { what: label }), up),
    ),
  );
}

interface Form<Fields, Value> {
  title: string;
  content: Child[];
  unsaved: Unsaved<Fields>;
  /** What is in the form now. */
  fields: () => Fields;
  /** What the form says. If that will not do it throws, and the form stays open with the cause. */
  read: () => Value | Promise<Value>;
  take: (value: Value) => void;
}

export function askInForm<Fields, Value>(form: Form<Fields, Value>): HTMLDialogElement {
  const { title, content, unsaved, fields, read, take } = form;
  const problem = h("p", { class: "problem", role: "alert" });
  const end = () => {
    unsaved.forget();
    dialog.close();
  };
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    fill(problem);
    try {
      const value = await read();
      if (!dialog.open) return;
      end();
      take(value);
    } catch (error) {
      fill(problem, causeOf(error));
    }
  };
  const note = () => dialog.open && unsaved.note(fields());
  const buttons = [button(t("cancel"), end), h("button", { class: "button primary" }, t("save"))];
  const dialog = openForm(
    title,
    h(
      "form",
      { class: "make-form", onsubmit, oninput: note, onchange: note, onclick: note },
      unsaved.found !== undefined && h("p", { class: "caution" }, t("unsaved-is-back")),
      ...content,
      h("div", { class: "form-ending" }, problem, h("div", { class: "row" }, ...buttons)),
    ),
  );
  return dialog;
}
