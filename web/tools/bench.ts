// The page's figures, in Chromium on a phone's screen with the processor slowed four times.
// Chromium slows the page's own thread, and not its workers.

import { statSync } from "node:fs";
import { type CDPSession, chromium, type Page } from "@playwright/test";
import { CHROMIUM, PAGE, PAGE_FILE } from "../tests/browsers";
import { designTime } from "../tests/make-steps";
import { playOn } from "../tests/page";

const SLOWDOWN = 4;
const STARTS = 7;
const DESIGNS = 3;
const THROWS = 12;
const GAMES = 100;
/** Games before the first reading of memory, in which caches fill and code is compiled. */
const WARM_UP_GAMES = 20;

const browser = await chromium.launch(CHROMIUM);

interface Tab {
  page: Page;
  devtools: CDPSession;
}

async function newTab(slowdown: number): Promise<Tab> {
  const phone = {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const page = await browser.newPage({ ...phone, locale: "en" });
  page.setDefaultTimeout(120_000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, devtools };
}

function median(figures: number[]): number {
  return figures.toSorted((one, other) => one - other)[figures.length >> 1] ?? 0;
}

function report(what: string, figure: number, unit: string, most?: number): void {
  const verdict = most === undefined ? "" : `at most ${most}: ${figure <= most ? "reached" : "MISSED"}`;
  console.log(`${what.padEnd(52)}${figure.toFixed(0).padStart(6)} ${unit.padEnd(4)}${verdict}`);
}

/** From the start of the navigation to the paint of the games, which are the first text. */
async function firstScreen(): Promise<number> {
  const { page } = await newTab(SLOWDOWN);
  await page.goto(PAGE);
  const painted = await page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const observer = new PerformanceObserver((list) => resolve(list.getEntries()[0]?.startTime ?? 0));
        observer.observe({ type: "largest-contentful-paint", buffered: true });
      }),
  );
  await page.close();
  return painted;
}

/** Runs in the page. Event Timing gives the time from a touch to the next paint, if that is 16 ms or more. */
function record() {
  const seen = { taps: new Map<number, number>(), tasks: [] as PerformanceEntry[], walks: [] as number[][] };
  const noteTap = (entry: PerformanceEntry & { interactionId?: number }) => {
    const { interactionId: id, duration } = entry;
    if (id) seen.taps.set(id, Math.max(duration, seen.taps.get(id) ?? 0));
  };
  const taps = new PerformanceObserver((list) => list.getEntries().forEach(noteTap));
  taps.observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries())).observe({ type: "longtask" });

  let began: number | undefined;
  const noteWalk = () => {
    if (document.querySelector(".token.moving")) {
      began ??= performance.now();
    } else if (began !== undefined) {
      seen.walks.push([began, performance.now()]);
      began = undefined;
    }
  };
  new MutationObserver(noteWalk).observe(document.body, { subtree: true, attributeFilter: ["class"] });
  return seen;
}

async function playWithAnimations(board: string, door: number): Promise<void> {
  const { page } = await newTab(SLOWDOWN);
  await page.goto(PAGE);
  const seen = await page.evaluateHandle(record);
  for (const next of [page.locator(".door").nth(door), page.locator(".setup .primary")]) {
    await next.scrollIntoViewIfNeeded();
    await page.waitForFunction(() => !document.querySelector(".thumbnail:not(.ready)"), null, {
      polling: 500,
    });
    await page.waitForTimeout(1000);
    await next.tap();
  }
  await page.locator(".world.ready").waitFor();
  await page.waitForTimeout(1000);
  const openingTaps = await seen.evaluate(({ taps }) => {
    const times = [...taps.values()];
    taps.clear();
    return times;
  });
  for (let throws = 0; throws < THROWS && (await page.locator(".results").count()) === 0; throws++) {
    await page.locator(".view").tap();
    await page.locator(".main-button").tap();
    // Polling in the page would be work of the very kind that is measured.
    do await page.waitForTimeout(1500);
    while (await page.evaluate(() => document.querySelector(".acting") !== null));
  }
  const { taps, walks, longTasks } = await seen.evaluate(({ taps, tasks, walks }) => {
    const isInWalk = ({ startTime, duration }: PerformanceEntry) =>
      walks.some(([from = 0, to = 0]) => startTime < to && startTime + duration > from);
    return { taps: [...taps.values()], walks: walks.length, longTasks: tasks.filter(isInWalk).length };
  });
  report(`${board}: the slower of the two taps to begin`, Math.max(...openingTaps), "ms", 200);
  report(`${board}: a tap in play, median`, median(taps), "ms", 70);
  report(`${board}: a tap in play, slowest`, Math.max(...taps), "ms");
  report(`${board}: tasks over 50 ms in ${walks} moves of a pawn`, longTasks, "", 0);
  await page.close();
}

/** Runs in the page, before its own script. */
function prepareForManyGames(): void {
  localStorage["goose_game.settings"] = JSON.stringify({ version: 1, value: { speed: "instant" } });
  const { instantiate } = WebAssembly;
  const keepMemory = async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    Object.assign(window, { programMemory: instance.exports.memory });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: keepMemory });
}

async function memoryOf({ page, devtools }: Tab): Promise<Record<string, number>> {
  // The confetti must have fallen.
  await page.locator(".confetti").last().waitFor({ state: "detached" });
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const program = await page.evaluate(() => Reflect.get(window, "programMemory").buffer.byteLength);
  const stored = await page.evaluate(() => JSON.stringify(localStorage).length);
  return {
    "JavaScript heap, KB": usedSize / 1000,
    "WebAssembly memory, KB": program / 1000,
    "stored, KB": stored / 1000,
    nodes,
    listeners: jsEventListeners,
  };
}

/** Every other game is a rematch, and the rest begin on the first screen. Memory does not depend on speed. */
async function playManyGames(): Promise<void> {
  const tab = await newTab(1);
  const { page } = tab;
  await page.addInitScript(prepareForManyGames);
  await page.goto(PAGE);
  // A locator would keep the elements that it has found alive.
  const press = async (selector: string) => {
    await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
    await page.evaluate((wanted) => document.querySelector<HTMLElement>(wanted)?.click(), selector);
  };
  const play = async (games: number) => {
    for (let game = 0; game < games; game += 2) {
      await press(".door");
      await press(".setup .primary");
      await page.evaluate(playOn);
      await press(".results .primary");
      await page.evaluate(playOn);
      await press(".home-button");
    }
    await page.waitForTimeout(2000);
    return memoryOf(tab);
  };
  const before = await play(WARM_UP_GAMES);
  const after = await play(GAMES);
  console.log(`memory after ${WARM_UP_GAMES} games, and after ${GAMES} more:`);
  for (const [what, figure] of Object.entries(before)) {
    console.log(
      `  ${what.padEnd(50)}${figure.toFixed(0).padStart(6)} ${after[what]?.toFixed(0).padStart(6)}`,
    );
  }
  await page.close();
}

const PARTS: Record<string, () => Promise<void>> = {
  async start() {
    const starts: number[] = [];
    while (starts.length < STARTS) starts.push(await firstScreen());
    report("the file", statSync(PAGE_FILE).size / 1000, "KB", 3000);
    report(`the first screen, median of ${STARTS}`, median(starts), "ms", 1500);
  },
  async play() {
    await playWithAnimations("english", 0);
    await playWithAnimations("snakes", 1);
  },
  async design() {
    const times: number[] = [];
    while (times.length < DESIGNS) {
      const { page } = await newTab(SLOWDOWN);
      times.push(await designTime(page));
      await page.close();
    }
    report(`a board for 60 questions, median of ${DESIGNS}`, median(times), "ms", 1000);
  },
  memory: playManyGames,
};

const wanted = process.argv.slice(2);
console.log(`Chromium ${browser.version()}, slowed ${SLOWDOWN} times`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
await browser.close();
