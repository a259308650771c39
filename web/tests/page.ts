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
export function keepTime(): void {
  let now = 0;
  const pause = () => {
    now += Number(sessionStorage.pause ?? 2000);
  };
  addEventListener("pointerdown", pause, { capture: true });
  addEventListener("keydown", pause, { capture: true });
  performance.now = () => now + 1;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Runs in the page. It asks for one random number as a seed, and for two as an id, which must still differ. */
export function fixSeeds(): void {
  const random = crypto.getRandomValues.bind(crypto);
  let seed = 0;
  const getRandomValues = (numbers: Uint32Array<ArrayBuffer>) =>
    numbers.length === 1 ? numbers.fill(++seed) : random(numbers);
  Object.assign(crypto, { getRandomValues });
}

/** Stops the time of day in the page, so that its clocks only move by `letPass`. */
export async function stopTheDay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Date.now = () => Number(sessionStorage.day ?? 0);
    const ticks = new Map<number, () => void>();
    const { setInterval: set, clearInterval: clear } = window;
    const setInterval = (tick: () => void, milliseconds: number) => {
      const timer = Number(set(tick, milliseconds));
      ticks.set(timer, tick);
      return timer;
    };
    const clearInterval = (timer: number) => ticks.delete(timer) && clear(timer);
    Object.assign(window, { ticks, setInterval, clearInterval });
  });
}

export async function letPass(page: Page, seconds: number): Promise<void> {
  await page.evaluate((milliseconds) => {
    sessionStorage.day = Date.now() + milliseconds;
    for (const tick of Reflect.get(window, "ticks").values()) tick();
  }, seconds * 1000);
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
      await context.addInitScript(fixSeeds);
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
  return giveFile(page.locator(".open-file"), name, text);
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
  await expect(page.locator(".play:not(.acting, .thinking)")).toBeVisible();
}

/** Enters real dice by their keys. */
export async function throwDice(page: Page, ...faces: number[]): Promise<void> {
  for (const face of faces) await page.keyboard.press(String(face));
  await expect(page.locator("dialog")).toHaveCount(0);
  await untilStill(page);
}

/** Presses each key in turn, with the game at rest before it. */
export async function press(page: Page, ...keys: (string | number)[]): Promise<void> {
  for (const key of keys) {
    await untilStill(page);
    await page.keyboard.press(String(key));
  }
  await untilStill(page);
}

/** Starts a game on the board of that file. */
export async function playBoard(page: Page, board: string, names: string[] = []): Promise<void> {
  await open(page, "#games");
  await openFile(page, "board.toml", board);
  await start(page, names);
}

export async function playGrid(page: Page, game: string, opponent = "two players"): Promise<void> {
  await open(page, `#new/${game}`);
  await page.getByRole("radio", { name: opponent }).check();
  await start(page, opponent === "two players" ? ["Ann", "Bob"] : ["Ann"]);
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
      document.querySelector<HTMLElement>(".cards .option:enabled, .cards .big:enabled") ??
      document.querySelector<HTMLElement>('.team, .target[aria-disabled="false"]') ??
      document.querySelector<HTMLElement>(".main-button");
    next?.click();
    await Promise.resolve();
    // Drawing the page after every tap would take most of the time.
    if (document.querySelector(".thinking") || Date.now() > drawn + MILLISECONDS_BETWEEN_FRAMES) {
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

export const SIZES = [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
  { width: 390, height: 720 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. The elements that are off the screen, scrolled away or covered at one of their edges. */
function outOfSight(elements: Element[]): string[] {
  const isHidden = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    // The box of a stamp that leans is higher than the stamp.
    const inset = 4 + Math.max(0, bottom - top - (element as HTMLElement).offsetHeight) / 2;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [x, top + inset],
      [x, bottom - inset],
      [left + inset, y],
      [right - inset, y],
    ] as const;
    return edges.some(([x, y]) => !element.contains(document.elementFromPoint(x, y)));
  };
  return elements.length === 0
    ? ["nothing matches"]
    : elements.filter(isHidden).map((element) => element.outerHTML);
}

/** All that `locator` finds is seen whole, without scrolling. */
export async function expectInSight(locator: Locator): Promise<void> {
  const message = `${locator} at ${JSON.stringify(locator.page().viewportSize())}`;
  await expect.poll(() => locator.evaluateAll(outOfSight), { message }).toEqual([]);
}
