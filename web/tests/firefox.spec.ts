// One game in Firefox. Playwright only drives a Firefox of its own making, so Puppeteer drives the system's.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { browserPath, PAGE } from "./browsers";
import { playOn } from "./page";

test("a game is played in Firefox, with a reload on the way", async () => {
  const browser = await launch({
    browser: "firefox",
    executablePath: browserPath("FIREFOX", "firefox-esr", "firefox"),
    timeout: 0,
    protocolTimeout: test.info().timeout,
  });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.setDefaultTimeout(0);
    await page.setViewport({ width: 1024, height: 768 });
    await page.goto(`${PAGE}#new/ladders`);
    await page.locator(".setup .primary").click();
    await page.locator(".world.ready").wait();
    // By key, since a tap so soon at the place of the one before would be taken for a slip.
    await page.keyboard.press("Enter");
    await page.locator(".play:not(.acting) .story .as-player").wait();

    const story = () => page.$eval(".story", (told) => told.textContent);
    const before = await story();
    await page.reload();
    await page.locator(".world.ready").wait();
    expect(await story()).toBe(before);

    await page.evaluate(playOn);
    expect(await page.$$eval(".standings li", (rows) => rows.length)).toBe(2);
    await page.screenshot({ path: test.info().outputPath("end.png") as `${string}.png` });
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
