// The ways to take a change back: two buttons, their keys, and the message that tells of the change.

import { announce, iconButton, toast } from "../controls";
import { h } from "../dom";
import { t } from "../words";
import type { Direction, Draft } from "./draft";

export function undoButtons(draft: Draft, signal: AbortSignal): HTMLElement {
  const travel = (direction: Direction) => {
    if (!draft.next(direction)) return;
    draft.travel(direction);
    announce(t(`${direction}-done`));
  };
  const undo = iconButton("undo", t("undo-change"), () => travel("undo"));
  const redo = iconButton("undo", t("redo-change"), () => travel("redo"), "mirrored");
  // They are never truly disabled, since the focus would be lost at the last step.
  const refresh = () => {
    undo.setAttribute("aria-disabled", String(!draft.next("undo")));
    redo.setAttribute("aria-disabled", String(!draft.next("redo")));
  };
  const onKey = (event: KeyboardEvent) => {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    travel(direction);
  };
  refresh();
  draft.onHistory(signal, refresh);
  addEventListener("keydown", onKey, { signal });
  return h("div", { class: "undo-buttons" }, undo, redo);
}

/** A field for text has an undo of its own. */
function directionOf({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): Direction | undefined {
  const isTyping = target instanceof Element && target.matches("textarea, [type=text], [type=number]");
  if (!(ctrlKey || metaKey) || isTyping || document.querySelector("dialog")) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** Tells of the last change, and offers to undo that one, whatever follows it. */
export function offerUndo(draft: Draft, message: string): void {
  const reversal = draft.next("undo");
  toast(message, reversal && { label: t("undo"), run: () => draft.travel("undo", reversal) });
}
