// The board file itself, to read and to edit.

import type { WrittenBoard } from "#wasm";
import { isText } from "../checks";
import { fill, h } from "../dom";
import { latest, work } from "../program";
import { t } from "../words";
import { askInForm } from "./fields";
import { afterTyping } from "./typing";
import { Unsaved } from "./unsaved";

type Board = WrittenBoard & { kind: "board" };

export function askForFile(file: string, within: AbortSignal, take: (board: Board) => void): void {
  const attributes = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const unsaved = new Unsaved("file", file, isText);
  const text = h(
    "textarea",
    { ...attributes, "aria-label": t("board-file"), "aria-describedby": "file-fault" },
    unsaved.found ?? file,
  );
  const numbers = h("pre", { "aria-hidden": "true" });
  const editor = h("div", { class: "file-editor" }, numbers, text);
  const fault = h("p", { id: "file-fault", class: "problem", role: "status" });
  const nextSignal = latest(within);

  const drawNumbers = () =>
    fill(numbers, Array.from(text.value.split("\n"), (_, index) => index + 1).join("\n"));
  const follow = () => editor.style.setProperty("--scrolled", `${text.scrollTop}px`);
  const check = async (signal: AbortSignal) => {
    const written = await work(signal, "readWrittenBoard", new TextEncoder().encode(text.value));
    const isFaulty = written.kind === "fault";
    text.setAttribute("aria-invalid", String(isFaulty));
    fill(fault, isFaulty && t("fault-at-line", { line: written.line, cause: written.cause }));
    if (isFaulty) editor.style.setProperty("--faulty-line", String(written.line));
    return written;
  };
  const read = async () => {
    const written = await check(nextSignal());
    if (written.kind === "board") return written;
    showLine(text, written.line);
    // The fault is in sight already.
    throw new Error("");
  };
  text.addEventListener("scroll", follow);
  text.addEventListener("input", async () => {
    const signal = nextSignal();
    drawNumbers();
    await afterTyping(signal);
    await check(signal);
  });
  drawNumbers();

  const content = [h("p", { class: "note" }, t("board-file-help")), editor, fault];
  const dialog = askInForm({
    title: t("board-file"),
    content,
    unsaved,
    fields: () => text.value,
    read,
    take: (board) => text.value !== file && take(board),
  });
  dialog.classList.add("file-form");
}

function showLine(text: HTMLTextAreaElement, line: number): void {
  const lines = text.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  text.focus();
  text.setSelectionRange(end, end);
  text.scrollTop = (text.scrollHeight * (line - 1)) / lines.length - text.clientHeight / 2;
}
