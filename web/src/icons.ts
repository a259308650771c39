// The buttons' icons, the printed board's drawings, and the pawn.

import type { Colour } from "#wasm";
import { svg } from "./dom";

const ICONS = {
  check: "M4.5 12.5l5 5 10-11",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
  equals: "M5 9h14M5 15h14",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  hourglass: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  pause: "M8 5v14M16 5v14",
  sad: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v.5M15 9.5v.5M8.5 16c2-2.5 5-2.5 7 0",
  stop: "M6 6h12v12H6z",
  unknown: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
  close: "M6 6l12 12M18 6L6 18",
  computer:
    "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v1M15 13v1M12 3.5v.1",
  chances: "M5 20v-6M12 20V5M19 20V10",
  console: "M4 7l5 5-5 5M12 18h8",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  folder: "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  home: "M3 11l9-8 9 8M6 9.5V20h4v-5h4v5h4V9.5",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  minus: "M5 12h14",
  next: "M9.5 5l7 7-7 7",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M19 19h1v1h-1z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  play: "M7 4.5v15L20 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  sound: "M3 9v6h4l5 4V5L7 9zM15.5 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.3 3 3.3 9 0 12",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 10.5h5",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/** One of the symbols of `src/print/drawings.svg`, by its id. */
export function drawing(id: string): SVGElement {
  const attributes = { class: `drawing drawing-${id}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#${id}` }));
}

/** A player's piece. Its initials tell it from the others where its colour does not. */
export function pawn({ colour, initials }: { colour: Colour; initials: string }): SVGElement {
  const size = [46, 46, 34, 26][[...initials].length] ?? 22;
  return svg(
    "svg",
    { class: "pawn", viewBox: "0 0 80 100", "data-colour": colour, "aria-hidden": "true" },
    svg("ellipse", { class: "pawn-shadow", cx: 40, cy: 91, rx: 35, ry: 9 }),
    svg("path", { class: "pawn-body", d: "M29 60C28 73 12 77 12 87c0 10 56 10 56 0 0-10-16-14-17-27z" }),
    svg("circle", { class: "pawn-head", cx: 40, cy: 37, r: 33 }),
    svg("path", { class: "pawn-shine", d: "M15 30a26 26 0 0 1 14-17" }),
    svg("text", { x: 40, y: 37 + size * 0.35, "font-size": size }, initials),
  );
}
