// Printing a quiz, and passing it on.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { program } from "./browsers";
import { asked, beginWith, sums, toBoard, toPlay } from "./make-steps";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  giveFile,
  open,
  playToTheEnd,
  start,
  test,
} from "./page";

const ATTACK = "</script><img src=x onerror=window.hacked=1><!--</title></style>";
/** Every square asks, so that every game shows the question. */
const HOSTILE_BOARD = `
name = "${ATTACK}"
about = "${ATTACK} {{script}} $&"
size = 8
dice = 1
overshoot = "win"
collision = "share"
question_squares = [1, 2, 3, 4, 5, 6]
cell = [{ at = 7, name = "${ATTACK}", text = "${ATTACK}", icon = "<" }]
question = [{ ask = "${ATTACK}", choices = ["${ATTACK}", "<b>"], answer = "${ATTACK}" }]
`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

function fragmentOf(board: string | Buffer): string {
  return `#board/1/${deflateSync(board).toString("base64url")}/2`;
}

/** Questions that hardly compress. */
function noise(count: number): string {
  const line = (_: unknown, n: number) => `${createHash("sha256").update(String(n)).digest("hex")}?`;
  return Array.from({ length: count }, line).join("\n");
}

/** Prints, and gives the text of the pages that the browser was handed. */
async function printed(page: Page): Promise<string> {
  const text = page.evaluate(() => {
    const pages = () => document.querySelector(".on-paper")?.shadowRoot?.querySelector("body")?.textContent;
    return new Promise((resolve) => Object.assign(window, { print: () => resolve(pages()) }));
  });
  await button(page, "Print").click();
  return String(await text);
}

async function expectAllToStayText(page: Page): Promise<void> {
  await expect(page.locator("h1")).toHaveText(ATTACK);
  await start(page);
  await page.locator(".main-button").click();
  await expect(page.locator(".cards .option").first()).toContainText(ATTACK);
  await playToTheEnd(page);
  expect(await page.evaluate(() => "hacked" in window)).toBe(false);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
}

test("the printed pages are those of the command line, with or without the answer key", async ({ page }) => {
  await beginWith(page, sums(12));
  await toPlay(page);
  const file = await downloaded(button(page, "Download the board file"));
  const expected = async (...flags: string[]) => {
    const html = program(["print", file, "--players", "4", "--lang", "en", ...flags]).replace(
      /<style>.*?<\/style>/gs,
      "",
    );
    const plain = html.replace(/ style="[^"]*"/g, "");
    return page.evaluate(
      (html) => new DOMParser().parseFromString(html, "text/html").body.textContent,
      plain,
    );
  };
  const withKey = await printed(page);
  expect(withKey).toContain("Answer key");
  expect(withKey).toBe(await expected());
  const card = page.locator(".on-paper .card").first();
  await expect(card).toHaveCSS("--pale", /^#/);

  await page.getByRole("radio", { name: "A3" }).check();
  await page.getByRole("switch", { name: "With the answer key" }).uncheck();
  expect(await printed(page)).toBe(await expected("--paper", "a3", "--no-answer-key"));
});

test("the browser's own Print gives the pages, on the paper that was chosen before a reload", async ({
  page,
}) => {
  await beginWith(page, sums(12));
  await toPlay(page);
  await page.getByRole("radio", { name: "A3" }).check();
  await page.getByRole("switch", { name: "With the answer key" }).uncheck();
  await page.reload();
  await expect(page.locator(".printing")).toContainText("Print on A3 paper in landscape");
  await expect(page.getByRole("switch", { name: "With the answer key" })).not.toBeChecked();

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toBeHidden();
  await expect(page.locator(".on-paper .board")).toBeVisible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf).toMatch(/MediaBox \[0 0 119[01]\S* 84[12]/);

  await page.emulateMedia({ media: "screen" });
  await toBoard(page);
  await expect(page.locator(".on-paper")).toHaveCount(0);
});

test("the downloaded pages open by themselves, with their note in sight", async ({ page }, info) => {
  await beginWith(page, sums(12));
  await toPlay(page);
  const copy = info.outputPath("pages.html");
  copyFileSync(await downloaded(button(page, "Download the pages")), copy);
  await page.goto(pathToFileURL(copy).href);
  await expect(page.getByText("in landscape")).toBeInViewport();
  await expect(page.locator(".questions .card")).toHaveCount(12);
});

for (const [isKept, note] of [
  [true, "It is kept on the first screen"],
  [false, "this browser may clear that"],
] as const) {
  test(`a quiz is promised only as far as the browser does: ${note}`, async ({ page }) => {
    await page.addInitScript(
      (isKept) => Object.assign(navigator.storage, { persist: async () => isKept }),
      isKept,
    );
    await beginWith(page, sums(3));
    await toPlay(page);
    await expect(page.locator(".finished")).toContainText(note);
  });
}

for (const [count, notes] of [
  [5, 0],
  [50, 1],
] as const) {
  test(`the link to ${count} long questions gets ${notes} warnings of Google Classroom`, async ({
    page,
    hosted,
  }) => {
    await beginWith(page, noise(count), hosted);
    await toPlay(page);
    await expect(button(page, "Copy the link")).toBeVisible();
    await expect(page.getByText("too long for Google Classroom")).toHaveCount(notes);
  });
}

test("the downloaded game opens straight into the quiz, offline", async ({ page, context }, info) => {
  await beginWith(page, sums(12));
  await toBoard(page);
  await page.getByLabel("Title").fill("Sums");
  await page.getByRole("spinbutton", { name: "Teams" }).fill("5");
  await toPlay(page);
  await expect(page.getByText("only where this page is on a website")).toBeVisible();
  const copy = info.outputPath("sums.html");
  copyFileSync(await downloaded(button(page, "Download the game")), copy);

  await context.setOffline(true);
  await open(page, "", pathToFileURL(copy).href);
  await expect(page.locator("h1")).toHaveText("Sums");
  await expect(page.locator(".entrants li")).toHaveCount(5);
  await start(page);
  await playToTheEnd(page);
});

test("a link carries the game in its fragment, and has a QR code", async ({ page, hosted, context }) => {
  await beginWith(page, sums(60), hosted);
  await toPlay(page);
  await expect(page.getByText("can read the answers")).toBeVisible();
  await button(page, "Show the QR code").click();
  await expect(page.getByRole("img", { name: "The QR code" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Copy the link").click();
  await expect(page.getByText("The link has been copied.")).toBeVisible();

  const [address, fragment = ""] = (await page.evaluate(() => navigator.clipboard.readText())).split("#");
  const [, version, data = "", teams] = fragment.split("/");
  expect([address, version, teams]).toEqual([hosted, "1", "4"]);
  expect(inflateSync(Buffer.from(data, "base64url")).toString()).toContain("What is 59 + 7?");
  const pupil = await context.newPage();
  await open(pupil, `#${fragment}`, hosted);
  await expect(pupil.locator("h1")).toHaveText("The Great Quiz");
});

for (const [count, sentence, canCopy] of [
  [100, "It is too long for a QR code.", true],
  [400, "This game is too long for a link or a QR code.", false],
] as const) {
  test(`${count} long questions: ${sentence}`, async ({ page, hosted }) => {
    await beginWith(page, noise(count), hosted);
    await toPlay(page);
    await expect(page.getByText(sentence)).toBeVisible();
    await expect(button(page, "Show the QR code")).toHaveCount(0);
    await expect(button(page, "Copy the link")).toHaveCount(Number(canCopy));
  });
}

test("a link of version 1 opens", async ({ page }) => {
  await open(page, readFileSync("tests/make-link-1.txt", "utf8").trim());
  await expect(page.locator("h1")).toHaveText("Around the World");
  await expect(page.locator(".entrants li")).toHaveCount(4);
  await start(page);
  await playToTheEnd(page);
});

test("a link that will not do says why", async ({ page }) => {
  const whole = fragmentOf(HOSTILE_BOARD);
  const links = [
    ["#board", "cut short"],
    [whole.slice(0, 90), "cut short"],
    [`${whole.slice(0, 90)}/2`, "cut short"],
    [whole.slice(0, -2), "cut short"],
    ["#board/1/%%%/2", "cut short"],
    [whole.replace("/1/", "/2/"), "a newer version"],
    [fragmentOf(Buffer.alloc(50_000_000, "a")), "longer than any"],
    [fragmentOf("size = 1"), "no board that can be played. (line 1: `size` must be"],
  ] as const;
  for (const [fragment, cause] of links) {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Close").click();
  }
});

test("a stranger's text stays text in a link", async ({ page }) => {
  await open(page, fragmentOf(HOSTILE_BOARD));
  await expectAllToStayText(page);
});

test("a stranger's text stays text in the table, on paper and in a downloaded game", async ({
  page,
}, info) => {
  await open(page, "#make");
  await giveFile(button(page, "Choose a file"), "hostile.toml", HOSTILE_BOARD);
  await expect(asked(page)).toHaveText([ATTACK]);
  await toBoard(page);
  await toPlay(page);
  expect(await printed(page)).toContain(ATTACK);
  await expect(page.locator(".on-paper").locator("img, script")).toHaveCount(0);

  const copy = info.outputPath("hostile.html");
  copyFileSync(await downloaded(button(page, "Download the game")), copy);
  await open(page, "", pathToFileURL(copy).href);
  await expectAllToStayText(page);
});
