// What the tests do on the page, in a player's terms.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PAGE, PAGE_FILE } from "./browsers";

export { expect };

interface Fixtures {
  /** Fails a test in which a page throws, breaks its policy, or asks any network for anything but itself. */
  watch: undefined;
  /** The address of the page on a static host, which is on loopback. */
  hosted: string;
}

/** Runs in the page, whose clock then only moves with a press: by a person's pause, unless a test has set its own. */
function keepTime(): void {
  let now = 0;
  const pause = () => {
    now += Number(sessionStorage.pause ?? 2000);
  };
  addEventListener("pointerdown", pause, { capture: true });
  addEventListener("keydown", pause, { capture: true });
  performance.now = () => now + 1;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Every press in `presses` comes so many milliseconds after the one before, however slow the machine is. */
export async function hurried(page: Page, milliseconds: number, presses: () => Promise<void>): Promise<void> {
  await page.evaluate((pause) => sessionStorage.setItem("pause", pause), String(milliseconds));
  await presses();
  await page.evaluate(() => sessionStorage.removeItem("pause"));
}

/** Taps a control, and its place again 150 ms later. */
export async function tapTwice(control: Locator): Promise<void> {
  await control.hover();
  const { mouse } = control.page();
  const tap = async () => {
    await mouse.down();
    await mouse.up();
  };
  await tap();
  await hurried(control.page(), 150, tap);
}

export const test = base.extend<Fixtures>({
  watch: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        const isOwn = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
        if (!isOwn) faults.push(`a request for ${request.url()}`);
      });
      await context.addInitScript(keepTime);
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hosted: async ({}, use) => {
    const server = createServer((_, response) => {
      response.setHeader("content-type", "text/html").end(readFileSync(PAGE_FILE));
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/goose.html`);
    server.closeAllConnections();
    server.close();
  },
});

/** Opens the page as a double click would. Unless the test has chosen otherwise, moves take no time. */
export async function open(page: Page, fragment = "", address = PAGE): Promise<void> {
  await page.addInitScript(() => {
    const settings = { version: 1, value: { speed: "instant", sound: false } };
    addEventListener("DOMContentLoaded", () => {
      localStorage["goose_game.settings"] ??= JSON.stringify(settings);
    });
  });
  // Playwright only catches file choosers a moment after the first listener has come.
  page.on("filechooser", () => {});
  await page.goto(address + fragment);
  await page.locator("main > *").first().waitFor();
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Gives `text` to the file chooser that `opener` opens. */
export async function giveFile(opener: Locator, name: string, text: string | Buffer): Promise<void> {
  const chooser = opener.page().waitForEvent("filechooser");
  await opener.click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** On the first screen. */
export function openFile(page: Page, name: string, text: string | Buffer): Promise<void> {
  return giveFile(page.locator(".tile-face:has(.sketch .icon)"), name, text);
}

/** The path of the file that `opener` downloads. */
export async function downloaded(opener: Locator): Promise<string> {
  const download = opener.page().waitForEvent("download");
  await opener.click();
  return (await download).path();
}

/** On the screen that asks who plays. */
export async function start(page: Page, names: string[] = []): Promise<void> {
  const fields = page.locator(".entrants input");
  await fields.first().waitFor();
  for (const [seat, name] of names.entries()) {
    if (seat >= (await fields.count())) await page.locator(".setup .row button").first().click();
    await fields.nth(seat).fill(name);
  }
  await page.locator(".setup .primary").click();
  await page.locator(".play .turn strong").waitFor();
}

export async function untilStill(page: Page): Promise<void> {
  await expect(page.locator(".play:not(.acting)")).toBeVisible();
}

/** Enters real dice by their keys. */
export async function throwDice(page: Page, ...faces: number[]): Promise<void> {
  for (const face of faces) await page.keyboard.press(String(face));
  await expect(page.locator("dialog")).toHaveCount(0);
  await untilStill(page);
}

/** Where the pawns stand on the board, by seat. */
export async function expectSquares(page: Page, squares: number[]): Promise<void> {
  const tokens = page.locator(".token");
  await expect
    .poll(() => tokens.evaluateAll((all) => all.map((token) => Number(token.dataset.square))))
    .toEqual(squares);
}

/** Presses whatever leads on, until the game is over. It runs in the page, since a game has hundreds of taps. */
export async function playToTheEnd(page: Page): Promise<void> {
  await page.evaluate(playOn);
  await expect(page.locator(".over")).toBeVisible();
}

export async function playOn(): Promise<void> {
  const MILLISECONDS_BETWEEN_FRAMES = 200;
  let drawn = Date.now();
  while (!document.querySelector(".over:not(.acting)")) {
    const next =
      document.querySelector<HTMLElement>(".cards .option:enabled, .cards .big") ??
      document.querySelector<HTMLElement>('.field[aria-disabled="false"]') ??
      document.querySelector<HTMLElement>(".main-button");
    next?.click();
    await Promise.resolve();
    // Drawing the page after every tap would take most of the time.
    if (Date.now() > drawn + MILLISECONDS_BETWEEN_FRAMES) {
      await new Promise((goOn) => setTimeout(goOn));
      drawn = Date.now();
    }
  }
}

export async function expectAccessible(page: Page): Promise<void> {
  // Contrast is judged once things have come to rest.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}
