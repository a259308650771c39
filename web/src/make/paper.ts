// The printed pages inside this page, where any way of printing finds them. Phones print no frame.

import { h } from "../dom";

const STYLES = /<style>(.*?)<\/style>/gs;

/**
 * Until `signal` is aborted, printing gives `html`, which is a whole page of the program's making. Returns its note on how
 * to print it. This page's policy refuses `<style>` and `style=`, but not the styles that a script sets.
 */
export function putOnPaper(html: string, signal: AbortSignal): string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...html.matchAll(STYLES)].map((style) => style[1]).join("\n"));
  // A board's own words cannot match, since their quotation marks are escaped.
  const unstyled = html.replace(STYLES, "").replaceAll(' style="', ' data-style="');
  const pages = new DOMParser().parseFromString(unstyled, "text/html").documentElement;

  const paper = h("div", { class: "on-paper" });
  const shadow = paper.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(pages);
  for (const part of shadow.querySelectorAll<HTMLElement>("[data-style]")) {
    part.style.cssText = part.dataset.style ?? "";
  }

  // The size of the paper counts only in the document's own styles.
  const sizes = new CSSStyleSheet();
  for (const rule of sheet.cssRules) {
    if (rule instanceof CSSPageRule) sizes.insertRule(rule.cssText, sizes.cssRules.length);
  }
  document.adoptedStyleSheets = [sizes];
  document.body.append(paper);
  signal.addEventListener("abort", () => {
    paper.remove();
    document.adoptedStyleSheets = [];
  });
  return shadow.querySelector("aside")?.textContent ?? "";
}
