// Files in and out, and copies of this page with a board inside.

import { picture } from "#wasm";
import { hasFields, isNumber, isText, orMissing, parsed } from "./checks";
import { h } from "./dom";
import { language, t } from "./words";

const DOWNLOAD_MILLISECONDS = 60_000;

export function download(name: string, text: string, type = "application/octet-stream"): void {
  const address = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/** A title as the name of a file. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["goose"];
  return `${words.slice(0, 8).join("-")}.${extension}`;
}

export function downloadSave(title: string, save: string): void {
  download(fileName(title, "save"), save);
}

export function chooseFile(take: (file: File) => void): void {
  // An input outside the document may be collected while its chooser is open.
  document.querySelector("body > input")?.remove();
  const input = h("input", { type: "file", hidden: true });
  document.body.append(input);
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) take(file);
  });
  input.click();
}

/** Takes the files that are dropped anywhere on the page, until `signal` is aborted. */
export function takeDroppedFiles(signal: AbortSignal, take: (file: File) => void): void {
  const claim = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const drop = (event: DragEvent) => {
    claim(event);
    for (const file of event.dataTransfer?.files ?? []) take(file);
  };
  addEventListener("dragover", claim, { signal });
  addEventListener("drop", drop, { signal });
}

/** It stops one byte past `limit`, so that the program can tell that the file is too large. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/** A board, as the page is asked to start a game on it. */
export interface Offer {
  /** The text of its file. */
  board: string;
  /** How many players it was made for. */
  players?: number;
  /** The id of the quiz that it was made as, in this browser. */
  quiz?: string;
}

export const isOffer = hasFields<Offer>({
  board: isText,
  players: orMissing(isNumber),
  quiz: orMissing(isText),
});

/** What is seen of a downloaded game where its script does not run, as in the file viewer of an iPhone. */
function previewOf(board: string, title: string): HTMLElement {
  const src = `data:image/svg+xml,${encodeURIComponent(picture(board, language(), "wide").svg)}`;
  return h("noscript", {}, h("h1", {}, title), h("p", {}, t("needs-script")), h("img", { src, alt: "" }));
}

/** This page as one file that opens straight into the game on offer. */
export function pageWith({ board, players }: Offer, title: string): string {
  const own = (parent: Element) =>
    [...parent.querySelectorAll(":scope > [data-own]")].map((part) => part.outerHTML);
  // Without a `<`, nothing in the board can end the element that holds it.
  const data = JSON.stringify({ version: 1, board, players }).replaceAll("<", "\\u003c");
  return [
    `<!DOCTYPE html>\n<html lang="${document.documentElement.lang}">\n<head>`,
    ...own(document.head),
    h("title", {}, title).outerHTML,
    `</head>\n<body>\n<script type="application/json" id="offer">${data}</script>`,
    previewOf(board, title).outerHTML,
    ...own(document.body),
    "</body>\n</html>\n",
  ].join("\n");
}

/** The game that `pageWith` has put into this file, if it has. */
export function embeddedOffer(): Offer | undefined {
  return parsed(document.getElementById("offer")?.textContent, isOffer);
}
