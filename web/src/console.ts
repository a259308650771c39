// The REPL. It runs in a worker, since `odds` and the computer can think for seconds.

import { type ConsoleReply, largestFile } from "#wasm";
import { isListOf, isText } from "./checks";
import { button, iconButton, toast, topBar } from "./controls";
import { type Child, fill, h } from "./dom";
import { bytesOf, chooseFile, download, takeDroppedFiles } from "./files";
import { Keeper } from "./kept";
import { causeOf, freshSeed, Thread } from "./program";
import { go, rename, type Screen, setTitle } from "./router";
import { read, write } from "./storage";
import { language, t, written } from "./words";

const RULER_LETTERS = 100;
/** The width of a reply on a pipe. */
const MOST_COLUMNS = 80;
const MOST_ENTRIES = 1000;
const MOST_REMEMBERED_LINES = 200;

function seedIn(text: string): bigint | undefined {
  return /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}

/** A table and all that was typed at it. It outlasts the screen, so that Back and another language lose nothing. */
class Session {
  thread = new Thread();
  readonly log = h("div", { class: "console-log", role: "log" });
  readonly ruler = h("span", { class: "console-ruler", "aria-hidden": "true" }, "0".repeat(RULER_LETTERS));
  readonly keeper: Keeper;
  readonly #files = new Map<string, Uint8Array>();
  readonly #seed: bigint;
  #save: string | undefined;

  constructor(rest: string) {
    const id = rest.startsWith("/") ? rest.slice(1) : undefined;
    const wanted = new URLSearchParams(rest.startsWith("?") ? rest : "").get("seed");
    const seed = seedIn(wanted ?? "");
    this.keeper = new Keeper(id);
    this.#seed = seed ?? BigInt(freshSeed());
    this.#save = this.keeper.found?.save;
    if (wanted !== null && seed === undefined) this.#refuse(t("console-bad-seed"));
    if (id !== undefined && !this.keeper.found) this.#refuse(t("game-not-here"));
    this.#open();
    if (this.keeper.found) this.run("status");
  }

  #open(): void {
    this.thread.run("openConsole", this.#seed, this.#save).catch((error) => {
      // A save that cannot be read here is left for the release that can.
      this.#save = undefined;
      this.keeper.moveOn();
      this.#refuse(causeOf(error));
    });
    for (const [name, bytes] of this.#files) this.thread.run("lendFile", name, bytes);
  }

  #refuse(cause: string): void {
    this.add(h("pre", { class: "as-refusal", role: "alert" }, cause));
  }

  async lend(file: File): Promise<void> {
    const bytes = await bytesOf(file, largestFile());
    this.#files.set(file.name, bytes);
    await this.thread.run("lendFile", file.name, bytes);
    this.add(h("pre", { class: "as-faint" }, t("console-file", { file: file.name })));
  }

  /** Ends the lines that have no reply yet, and says whether there were any. A new worker takes up the game. */
  stop(): boolean {
    const waiting = this.log.querySelectorAll("[aria-busy]");
    if (waiting.length === 0) return false;
    for (const entry of waiting) entry.ariaBusy = null;
    this.thread.end();
    this.thread = new Thread();
    this.#open();
    this.add(h("pre", { class: "as-faint" }, t("console-stopped")));
    return true;
  }

  add(...children: Child[]): HTMLElement {
    const entry = h("div", { class: "console-entry" }, ...children);
    this.log.append(entry);
    if (this.log.childElementCount > MOST_ENTRIES) this.log.firstElementChild?.remove();
    this.#showEnd();
    return entry;
  }

  async run(line: string): Promise<void> {
    const entry = this.add(h("pre", { class: "console-line" }, line));
    entry.ariaBusy = "true";
    const reply = await this.thread.run("runLine", line, this.#columns(), language());
    this.#keep(reply);
    entry.ariaBusy = null;
    if (reply.answer.length > 0)
      entry.append(h("pre", { class: "console-answer" }, ...written(reply.answer)));
    if (reply.aside.length > 0) entry.append(h("pre", { class: "console-aside" }, ...written(reply.aside)));
    this.#showEnd();
    if (reply.saved) download(reply.saved.name, reply.saved.text);
    if (reply.exit) go("games");
  }

  #keep({ changed }: ConsoleReply): void {
    if (!changed) return;
    const { save, isOver, isAnother } = changed;
    this.#save = save;
    if (isAnother) this.keeper.moveOn();
    if (this.keeper.keep({ save, isOver, route: "console" }) === "copied") toast(t("other-tab"));
    if (this.log.isConnected) rename(`console/${this.keeper.id}`);
  }

  #columns(): number {
    const fitting = Math.floor((RULER_LETTERS * this.log.clientWidth) / this.ruler.offsetWidth);
    return Math.min(fitting || MOST_COLUMNS, MOST_COLUMNS);
  }

  #showEnd(): void {
    this.log.parentElement?.scrollTo(0, this.log.parentElement.scrollHeight);
  }
}

let current: { session: Session; rest: string } | undefined;

function sessionFor(rest: string): Session {
  if (
    current &&
    (rest === `/${current.session.keeper.id}` || (rest === current.rest && !rest.startsWith("/")))
  ) {
    return current.session;
  }
  current?.session.thread.end();
  current = { session: new Session(rest), rest };
  return current.session;
}

/** The lines typed before, which the arrow keys walk through. */
class Recall {
  #lines = read("history", isListOf(isText)) ?? [];
  #back = 0;
  #draft = "";

  add(line: string): void {
    this.#back = 0;
    if (line.trim() === "" || line === this.#lines.at(-1)) return;
    this.#lines = [...this.#lines, line].slice(-MOST_REMEMBERED_LINES);
    write("history", this.#lines);
  }

  step(by: 1 | -1, typed: string): string {
    if (this.#back === 0) this.#draft = typed;
    this.#back = Math.max(0, Math.min(this.#lines.length, this.#back + by));
    return this.#back === 0 ? this.#draft : (this.#lines.at(-this.#back) ?? "");
  }
}

function sharedBeginning([first = "", ...others]: string[]): string {
  const letters = [...first];
  while (!others.every((other) => other.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

export const consoleScreen: Screen = ({ root, rest, signal }) => {
  const session = sessionFor(rest);
  const recall = new Recall();
  const offers = h("div", { class: "console-offers" });
  const input = h("input", {
    type: "text",
    "aria-label": t("command"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  let completions: string[] = [];

  const suggest = async () => {
    const typed = input.value;
    const found = typed.trim() === "" ? [] : await session.thread.run("completeLine", typed);
    if (typed !== input.value) return;
    completions = found.map(({ line }) => line);
    const offer = ({ word, line }: (typeof found)[number]) =>
      h("button", { type: "button", onclick: () => type(line) }, word);
    fill(offers, ...found.map(offer));
  };
  const type = (line: string) => {
    input.value = line;
    input.focus();
    suggest();
  };
  const run = (line: string) => {
    recall.add(line);
    session.run(line);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(input.value);
    type("");
  };
  const lend = async (file: File) => {
    await session.lend(file);
    input.focus();
  };

  input.addEventListener("input", suggest);
  input.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      type(recall.step(event.key === "ArrowUp" ? 1 : -1, input.value));
    } else if (event.key === "Escape" || (event.ctrlKey && event.key === "c")) {
      if (session.stop()) event.preventDefault();
    } else if (event.key === "Tab" && !event.shiftKey && input.value !== "") {
      // On an empty line, and with Shift, Tab leaves the field as it does everywhere.
      event.preventDefault();
      await suggest();
      const completed = sharedBeginning(completions);
      if (completed.length >= input.value.length) type(completed);
    }
  });
  input.addEventListener("paste", (event) => {
    const lines = (event.clipboardData?.getData("text") ?? "").split(/\r?\n/);
    if (lines.length < 2) return;
    event.preventDefault();
    const before = input.value.slice(0, input.selectionStart ?? 0);
    const after = input.value.slice(input.selectionEnd ?? 0);
    lines[0] = before + lines[0];
    type(`${lines.pop()}${after}`);
    lines.forEach(run);
  });

  const scroller = h(
    "div",
    { class: "console-scroller", tabindex: 0, onclick: () => getSelection()?.isCollapsed && input.focus() },
    h("p", { class: "as-faint" }, t("console-welcome")),
    session.log,
    session.ruler,
  );
  root.className = "console";
  setTitle(t("console"));
  fill(
    root,
    topBar(
      t("console"),
      iconButton("folder", t("open-file"), () => chooseFile(lend)),
    ),
    scroller,
    offers,
    h(
      "form",
      { onsubmit: submit },
      input,
      button(t("console-stop"), () => session.stop(), { icon: "stop" }),
    ),
  );
  takeDroppedFiles(signal, lend);
  // A phone's keyboard and the completions both take room from the replies.
  const observer = new ResizeObserver(() => scroller.scrollTo(0, scroller.scrollHeight));
  observer.observe(scroller);
  signal.addEventListener("abort", () => observer.disconnect());
  input.focus();
};
