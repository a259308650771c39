// Boards as pictures. An `<img>` can run nothing and load nothing, and its ids are its own.

import type { BoardPicture, Shape } from "#wasm";
import { h } from "./dom";
import { work } from "./program";
import { language } from "./words";

const MOST_KEPT = 24;

export interface Picture extends Omit<BoardPicture, "svg"> {
  address: string;
}

/** The one that was used last comes last. */
const kept = new Map<string, Picture>();

/** `board` is the text of a board file. */
export async function pictureOf(signal: AbortSignal, board: string, shape: Shape): Promise<Picture> {
  const key = `${language()} ${shape} ${board}`;
  let picture = kept.get(key);
  if (!picture) {
    const { svg, ...geometry } = await work(signal, "picture", board, language(), shape);
    picture = kept.get(key) ?? {
      ...geometry,
      address: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    };
  }
  kept.delete(key);
  kept.set(key, picture);
  for (const [oldKey, old] of [...kept].slice(0, -MOST_KEPT)) {
    kept.delete(oldKey);
    URL.revokeObjectURL(old.address);
  }
  return picture;
}

/** A picture that only adorns. It appears when it is ready. */
export function thumbnail(signal: AbortSignal, board: string): HTMLElement {
  const image = h("img", { class: "thumbnail", alt: "", onload: () => image.classList.add("ready") });
  pictureOf(signal, board, "wide").then((picture) => {
    image.src = picture.address;
  });
  return image;
}

/** The square that a point of the picture lies on. */
export function squareAt({ outlines }: Picture, x: number, y: number): number | undefined {
  const square = outlines.findIndex((outline) => {
    const crossed = outline.filter(([x1, y1], index) => {
      const [x0, y0] = outline.at(index - 1) ?? [x1, y1];
      return y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);
    });
    return crossed.length % 2 === 1;
  });
  return square < 0 ? undefined : square;
}
