// A board in a link's fragment: `#board/VERSION/DATA/TEAMS`. docs/making.md has the format.

import type { Offer } from "../files";
import { causeOf, work } from "../program";
import { t } from "../words";
import { fromBase64, toBase64 } from "./base64";

/** Links of every version that was ever made must open. */
const VERSION = 1;
/** Of `DATA`. Deflate packs at most 1,032 to 1, so this also keeps what a link unpacks to below 13 MB. */
const MOST_CHARACTERS = 16_000;

/** Of a whole link. It refuses a longer one as an attachment. */
export const MOST_FOR_CLASSROOM = 2024;

/** A link from a file on a disk would lead nowhere on another. */
export function isHosted(): boolean {
  return location.protocol === "https:" || location.protocol === "http:";
}

async function piped(bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

/** There is none for a board that is too long. `bareBoard` is its file without comments. */
export async function linkTo(bareBoard: string, teams: number): Promise<string | undefined> {
  const data = toBase64(await piped(bareBoard, new CompressionStream("deflate")));
  if (data.length > MOST_CHARACTERS) return undefined;
  return new URL(`#board/${VERSION}/${data}/${teams}`, location.href).href;
}

/** `rest` is what follows `#board`. Throws a sentence if it holds no board. */
export async function offerIn(rest: string, signal: AbortSignal): Promise<Offer> {
  const [, version, data = "", teams = ""] = rest.split("/", 4);
  if (Number(version) > VERSION) throw new Error(t("link-is-newer"));
  if (data.length > MOST_CHARACTERS) throw new Error(t("link-is-oversized"));
  const players = Number.parseInt(teams, 10);
  const file = await unpacked(data);
  if (Number(version) !== VERSION || !file || !(players > 0)) throw new Error(t("link-is-cut"));
  try {
    return { board: await work(signal, "bareBoard", file), players };
  } catch (error) {
    throw new Error(t("link-has-no-board", { cause: causeOf(error) }));
  }
}

async function unpacked(data: string): Promise<Uint8Array | undefined> {
  try {
    return await piped(fromBase64(data), new DecompressionStream("deflate"));
  } catch {
    return undefined;
  }
}
