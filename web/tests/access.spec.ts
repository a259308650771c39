// Every screen passes axe, and the file stands alone in any browser.

import { copyFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CHOICE, OPEN, quizWith, roundsWith } from "./boards";
import { PAGE, PAGE_FILE } from "./browsers";
import { beginWith, sums, toPlay } from "./make-steps";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  open,
  playBoard,
  playGrid,
  playToTheEnd,
  press,
  start,
  test,
  throwDice,
} from "./page";

test("the way into a race, and its menu", async ({ page }) => {
  await open(page, "#new/spanish");
  await expectAccessible(page);
  await start(page, [..."ABCDEFGHIJKL"]);
  await throwDice(page, 5);
  await page.locator(".world.ready").click();
  await expectAccessible(page);
  for (const opener of ["Menu", "Use real dice"]) {
    await button(page, opener).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await button(page, "All games").click();
  await expectAccessible(page);
});

test("the cards of a quiz, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const question of [OPEN, CHOICE]) {
    await playBoard(page, quizWith(question));
    await throwDice(page, 2);
    await expectAccessible(page);
    await page.locator(".cards .option, .cards .big").first().click();
    await expectAccessible(page);
  }
  await playToTheEnd(page);
  await expectAccessible(page);
});

test("a round", async ({ page }) => {
  await playBoard(page, roundsWith(CHOICE, "minutes = 20"));
  await press(page, "Enter", "Enter", 1);
  await expectAccessible(page);
});

test("a grid and the console", async ({ page }) => {
  await playGrid(page, "vanishing");
  await press(page, 1, 2, 3, 4, 8, 7);
  await button(page, "Hint").click();
  await page.locator(".hint").first().waitFor();
  await expectAccessible(page);
  await open(page, "#console");
  await page.keyboard.type("add player Ann\nboard\nodds\nmvoe\n");
  await page.locator(".console-aside").waitFor();
  await expectAccessible(page);
});

test("without its script the page says what to do, and a downloaded game shows its board", async ({
  page,
  browser,
}, info) => {
  await beginWith(page, sums(3));
  await toPlay(page);
  const copy = info.outputPath("quiz.html");
  copyFileSync(await downloaded(button(page, "Download the game")), copy);
  const viewer = await browser.newPage({ javaScriptEnabled: false });
  await viewer.goto(PAGE);
  await expect(viewer.locator('noscript [lang="de"]')).toBeVisible();
  await viewer.goto(pathToFileURL(copy).href);
  await expect(viewer.locator("noscript p")).toBeVisible();
  expect((await viewer.locator("noscript img").boundingBox())?.height).toBeGreaterThan(200);
  await viewer.close();

  await open(page, "#games", pathToFileURL(copy).href);
  await button(page, /The game in this file/).click();
  await start(page);
});

test("sound that the system has interrupted resumes with the next tap", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page);
  await button(page, "Turn the sounds on").click();
  await page.evaluate(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => sessionStorage.setItem("resumed", "yes");
  });
  await button(page, "Throw!").click();
  expect(await page.evaluate(() => sessionStorage.resumed)).toBe("yes");
});

test("on a static host a game is played, and nothing but the page is asked for", async ({ page, hosted }) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));
  await open(page, "", hosted);
  await page.locator(".door").first().click();
  await start(page);
  await playToTheEnd(page);
  expect(asked).toEqual([hosted]);
});

test("the file is small, and its policy allows nothing from outside", async ({ page }) => {
  expect(statSync(PAGE_FILE).size).toBeLessThan(3_000_000);
  await open(page);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/http|\*|'self'|'unsafe-inline'|'unsafe-eval'/);
});
