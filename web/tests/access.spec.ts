// Every screen passes axe and fits its window, on a phone and on a larger screen.

import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { CHOICE, OPEN, quizWith } from "./boards";
import { PAGE_FILE } from "./browsers";
import {
  button,
  expect,
  expectAccessible,
  open,
  openFile,
  playToTheEnd,
  start,
  test,
  throwDice,
} from "./page";

async function inspect(page: Page): Promise<void> {
  await expectAccessible(page);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1024, height: 768 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("the way into a race, and its menu", async ({ page }) => {
      await open(page);
      await inspect(page);
      await button(page, /El Juego de la Oca/).click();
      await inspect(page);
      await start(page, [..."ABCDEFGHIJKL"]);
      await throwDice(page, 5);
      await page.locator(".world.ready").click();
      await inspect(page);
      for (const opener of ["Menu", "Use real dice"]) {
        await button(page, opener).click();
        await inspect(page);
        await page.keyboard.press("Escape");
      }
    });

    test("the cards of a quiz", async ({ page }) => {
      await open(page);
      for (const question of [OPEN, CHOICE]) {
        await openFile(page, "quiz.toml", quizWith(question));
        await start(page);
        await throwDice(page, 2);
        await inspect(page);
        await page.locator(".cards .option, .cards .big").first().click();
        await inspect(page);
        await playToTheEnd(page);
        await inspect(page);
        await button(page.locator(".results"), "All games").click();
      }
    });

    test("tic-tac-toe and the console", async ({ page }) => {
      await open(page, "#new/tictactoe");
      await start(page);
      await button(page, "Field 1, free").click();
      await button(page, "Hint").click();
      await inspect(page);
      await open(page, "#console");
      await page.keyboard.type("add player Ann\nboard\nodds\nmvoe\n");
      await page.locator(".console-aside").waitFor();
      await inspect(page);
    });
  });
}

test("on a static host a game is played, and nothing but the page is asked for", async ({ page, hosted }) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));
  await open(page, "", hosted);
  await page.locator(".tile-face").first().click();
  await start(page);
  await playToTheEnd(page);
  expect(asked).toEqual([hosted]);
});

test("the file is small, and its policy allows nothing from outside", async ({ page }) => {
  expect(statSync(PAGE_FILE).size).toBeLessThan(2_000_000);
  await open(page);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/http|\*|'self'|'unsafe-inline'|'unsafe-eval'/);
});
