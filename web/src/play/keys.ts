// The keys of the play screen. A control names its own in `data-key`, with spaces between them.

const DIGITS = /^\d+$/;

/** The key in lower case, with Space as `enter` and Ctrl-Z as `undo`. None if it is the browser's, or a field's. */
export function keyOf(event: KeyboardEvent): string | undefined {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.altKey || document.querySelector("dialog[open]") || target.closest("select, dialog"))
    return undefined;
  const key = event.key === " " ? "enter" : event.key.toLowerCase();
  if (target.closest("input")) return undefined;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? "undo" : undefined;
  return key === "enter" && target.closest("button, a") ? undefined : key;
}

function keysOf(control: HTMLElement): string[] {
  return control.dataset.key?.split(" ") ?? [];
}

/** A number of several digits is typed out. One that may also begin another waits for Enter. */
export class Shortcuts {
  #digits = "";
  #waiting: HTMLElement[] = [];

  /** Says whether the key has meant anything to a control in `root`. */
  press(key: string, root: HTMLElement): boolean {
    const begun = this.#digits;
    this.forget();
    const all = [...root.querySelectorAll<HTMLElement>("[data-key]:enabled")];
    const controls = all.filter((control) => !control.closest("[inert]"));
    let typed = key;
    if (DIGITS.test(key)) {
      typed = begun + key;
      const possible = controls.filter((control) => keysOf(control).some((each) => each.startsWith(typed)));
      if (possible.some((control) => !keysOf(control).includes(typed))) {
        this.#wait(typed, possible);
        return true;
      }
    } else if (key === "enter" && begun !== "") {
      typed = begun;
    }
    const named = controls.find((control) => keysOf(control).includes(typed));
    named?.click();
    return named !== undefined || begun !== "";
  }

  forget(): void {
    for (const control of this.#waiting) control.classList.remove("awaits-digit");
    this.#digits = "";
    this.#waiting = [];
  }

  #wait(digits: string, controls: HTMLElement[]): void {
    for (const control of controls) control.classList.add("awaits-digit");
    this.#digits = digits;
    this.#waiting = controls;
  }
}
