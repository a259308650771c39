// The one rule for taps and keys: a press acts on what the person saw when they made it.
//
// A press is a repeat if it has the key or the place of the one before. A repeat passes if it meets the very control
// that the other did, as with + or Undo. A control that has appeared, moved there or changed its meaning since
// ignores it, until there has been time to see that. Any other press passes at once.

/** In milliseconds. The two halves of a double tap lie closer together. */
const TIME_TO_SEE = 400;
/** For a key that has come to mean something else, since nothing on the keyboard shows that. */
const TIME_TO_RETHINK = 800;
/** In pixels: how far a finger strays between two taps at one place. */
const STRAY = 24;

const CONTROLS = "button, a, input, select, textarea, summary, [role=button]";
const FIELDS = "textarea, input:not([type=radio], [type=checkbox])";
/** They do the same wherever they are pressed. */
const HARMLESS_KEYS = /^(Arrow\w+|Page\w+|Tab|Home|End|Shift|Control|Alt|Meta|Unidentified|Process)$/;

interface Press {
  control: Element;
  time: number;
  key?: string;
  place?: { x: number; y: number };
}

const appearances = new WeakMap<Node, number>();
let last: Press | undefined;

/** Says that a control, or all in an element, now means something else. Adding it to the page says so too. */
export function renew(element: Node): void {
  appearances.set(element, performance.now());
}

/** Lets the next press pass, where the same one twice is an answer: a double on two dice. */
export function expectRepeat(): void {
  last = undefined;
}

function appearanceOf(node: Node | null): number {
  return node ? Math.max(appearances.get(node) ?? 0, appearanceOf(node.parentNode)) : 0;
}

function repeats({ key, place }: Press, before: Press): boolean {
  if (!place || !before.place) return key === before.key;
  return Math.hypot(place.x - before.place.x, place.y - before.place.y) < STRAY;
}

function isSlip(press: Press): boolean {
  if (!last || !repeats(press, last)) return false;
  const appeared = appearanceOf(press.control);
  const isSameControl = press.control === last.control;
  if (isSameControl && appeared < last.time) return false;
  // The same control with a new meaning, such as Throw for the next player, only ignores the second half of a double.
  if (isSameControl) return press.time < last.time + TIME_TO_SEE;
  return press.time < Math.max(last.time, appeared) + (press.key ? TIME_TO_RETHINK : TIME_TO_SEE);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event: Event, how: Pick<Press, "key" | "place">): void {
  if (!(event.target instanceof Element)) return;
  // A tap on a label is also one on its field.
  const control = event.target.closest("label") ?? event.target.closest(CONTROLS) ?? event.target;
  const press = { ...how, control, time: event.timeStamp };
  if (isSlip(press)) ignore(event);
  else last = press;
}

function onKey(event: KeyboardEvent): void {
  if (HARMLESS_KEYS.test(event.key)) return;
  if (!event.repeat) {
    judge(event, { key: event.key });
    return;
  }
  const field = event.target instanceof Element && event.target.closest(FIELDS);
  const isTyping = field && last?.control.contains(field) && event.key !== "Enter";
  if (isTyping) return;
  ignore(event);
  // The press lasts for as long as its key is down.
  if (last) last.time = event.timeStamp;
}

function onClick(event: MouseEvent): void {
  // A click without a count is made by a key, which has been judged.
  if (event.detail > 0) judge(event, { place: { x: event.clientX, y: event.clientY } });
}

export function guardPresses(): void {
  const noteAppearances = (changes: MutationRecord[]) => {
    for (const { addedNodes } of changes) addedNodes.forEach(renew);
  };
  new MutationObserver(noteAppearances).observe(document.body, { childList: true, subtree: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
