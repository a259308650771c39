// Passing a game on: as a page, as a board file, or as a link.

import { button, openDialog, toast } from "../controls";
import { type Child, fill, h } from "../dom";
import { download, fileName, pageWith } from "../files";
import { drawing, icon } from "../icons";
import { work } from "../program";
import { t } from "../words";
import { textInput } from "./fields";
import { isHosted, linkTo, MOST_FOR_CLASSROOM } from "./link";

export interface FinishedGame {
  file: string;
  title: string;
  teams: number;
  hasAnswers: boolean;
}

export function sharingCard(game: FinishedGame, signal: AbortSignal): HTMLElement {
  const { file, title, teams } = game;
  const downloadPage = () =>
    download(fileName(title, "html"), pageWith({ board: file, players: teams }, title), "text/html");
  const downloadBoard = () => download(fileName(title, "toml"), file);
  const way = (control: HTMLElement, note: string) =>
    h("div", { class: "way" }, control, h("p", { class: "note" }, note));
  const linkPlace = h("div", { class: "link-ways" });
  if (isHosted()) linkWays(game, signal).then((ways) => fill(linkPlace, ...ways));
  else fill(linkPlace, h("p", { class: "note" }, t("link-needs-host")));
  return h(
    "section",
    { class: "card sharing" },
    h("h2", {}, drawing("card"), t("pass-it-on")),
    way(button(t("download-page"), downloadPage, { icon: "download" }), t("download-page-note")),
    way(button(t("download-board"), downloadBoard, { icon: "code" }), t("download-board-note")),
    linkPlace,
    game.hasAnswers && h("p", { class: "caution" }, icon("eye"), t("answers-are-readable")),
  );
}

async function linkWays({ file, title, teams }: FinishedGame, signal: AbortSignal): Promise<Child[]> {
  const link = await linkTo(await work(signal, "bareBoard", new TextEncoder().encode(file)), teams);
  if (!link) return [h("p", { class: "note" }, t("too-long-for-link"))];
  const code = await work(signal, "qrCode", link);
  return [
    button(t("copy-link"), () => copy(link), { icon: "link" }),
    code
      ? button(t("show-code"), () => showCode(code, title), { icon: "qr" })
      : h("p", { class: "note" }, t("too-long-for-code")),
    link.length > MOST_FOR_CLASSROOM && h("p", { class: "note" }, t("too-long-for-classroom")),
  ];
}

/** A page that is not served securely has no clipboard. */
async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast(t("link-copied"));
  } catch {
    const field = textInput(link, { readonly: true, "aria-label": t("copy-link") });
    openDialog(t("copy-link"), h("p", {}, t("copy-it-yourself")), field);
    field.focus();
    field.select();
  }
}

function showCode(code: string, title: string): void {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(code)}`, alt: t("code-picture") });
  openDialog(title, image).classList.add("code-dialog");
}
