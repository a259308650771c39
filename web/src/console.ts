// The REPL. It runs in a worker, since `odds` can take seconds.

import { type ConsoleReply, largestFile } from "#wasm";
import { iconButton, toast, topBar } from "./controls";
import { type Child, fill, h } from "./dom";
import { bytesOf, chooseFile, download, takeDroppedFiles } from "./files";
import { Keeper } from "./kept";
import { freshSeed, Thread } from "./program";
import { go, rename, type Screen, setTitle } from "./router";
import { read, write } from "./storage";
import { language, t, written } from "./words";

const RULER_LETTERS = 100;
/** The width of a reply on a pipe. */
const MOST_COLUMNS = 80;
const MOST_ENTRIES = 1000;
const MOST_REMEMBERED_LINES = 200;

/** A table and all that was typed at it. It outlasts the screen, so that Back and another language lose nothing. */
class Session {
  readonly thread = new Thread();
  readonly log = h("div", { class: "console-log", role: "log" });
  readonly ruler = h("span", { class: "console-ruler", "aria-hidden": "true" }, "0".repeat(RULER_LETTERS));
  keeper: Keeper;

  constructor(rest: string) {
    this.keeper = new Keeper(rest.startsWith("/") ? rest.slice(1) : undefined);
    const seed = new URLSearchParams(rest.startsWith("?") ? rest : "").get("seed") ?? String(freshSeed());
    this.thread.run("openConsole", seed, this.keeper.found?.save).then(
      () => this.keeper.found && this.run("status"),
      (error: Error) => this.add(h("pre", { class: "as-refusal" }, error.message)),
    );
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
    const { save, underWay, isAnother } = changed;
    if (isAnother) this.keeper = new Keeper();
    if (this.keeper.keep({ save, underWay, route: "console" }) === "copied") toast(t("other-tab"));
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
  #lines = read<string[]>("history") ?? [];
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
    await session.thread.run("lendFile", file.name, await bytesOf(file, largestFile()));
    session.add(h("pre", { class: "as-faint" }, t("console-file", { file: file.name })));
    input.focus();
  };

  input.addEventListener("input", suggest);
  input.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      type(recall.step(event.key === "ArrowUp" ? 1 : -1, input.value));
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
    lines[0] = input.value + lines[0];
    type(lines.pop() ?? "");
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
    h("form", { onsubmit: submit }, input),
  );
  takeDroppedFiles(signal, lend);
  // A phone's keyboard and the completions both take room from the replies.
  const observer = new ResizeObserver(() => scroller.scrollTo(0, scroller.scrollHeight));
  observer.observe(scroller);
  signal.addEventListener("abort", () => observer.disconnect());
  input.focus();
};
