// Nothing is lost, and nothing from a file is more than text.

import { readFileSync, writeFileSync } from "node:fs";
import { program } from "./browsers";
import {
  button,
  downloaded,
  expect,
  expectInSight,
  expectSquares,
  open,
  openFile,
  playGrid,
  press,
  start,
  test,
  throwDice,
} from "./page";

test.describe("a game under way", () => {
  test.beforeEach(async ({ page }) => {
    await open(page);
    await page.locator(".door").first().click();
    await page.getByLabel("Rules").selectOption("kata");
    await start(page, ["Ann", "Bob"]);
    await throwDice(page, 1, 2);
  });

  test("is there after a reload, with its undo", async ({ page }) => {
    await throwDice(page, 2, 2);
    await page.reload();
    await expectSquares(page, [3, 4]);
    await button(page, "Undo").click();
    await expectSquares(page, [3, 0]);
  });

  test("is there after a crash", async ({ page, context }) => {
    const crash = page.waitForEvent("crash");
    (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
    await crash;
    const next = await context.newPage();
    await open(next);
    await button(next, /Ann 3 · Bob 0/).click();
    await expectSquares(next, [3, 0]);
  });

  test("outlasts Back, and deleting it can be undone", async ({ page }) => {
    await page.goBack();
    await button(page, /^Delete this game/).click();
    await expect(button(page, /Ann 3 · Bob 0/)).toHaveCount(0);
    await button(page, "Undo").click();
    await button(page, /Ann 3 · Bob 0/).click();
    await expectSquares(page, [3, 0]);
  });

  test("is not overwritten by another tab", async ({ page, context }) => {
    const other = await context.newPage();
    await open(other, new URL(page.url()).hash);
    await throwDice(other, 2, 2);
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("[2,2]");
    await throwDice(page, 4, 4);
    await expect(page.locator(".toast")).toContainText("Both are kept");
    await expectInSight(page.locator(".home-button, .tools .button, .main-button"));
    await throwDice(other, 2, 2);
    await Promise.all([page.reload(), other.reload()]);
    await expectSquares(page, [3, 8]);
    await expectSquares(other, [7, 4]);
    await button(page, "All games").click();
    await expect(page.locator(".tile-title", { hasText: "Copy: " })).toHaveCount(1);
  });

  test("is downloaded as a save that the terminal goes on with", async ({ page }) => {
    await button(page, "Menu").click();
    const save = await downloaded(button(page, "Download this game"));
    const replies = program(["-e", `load ${save}`, "-e", "move Bob 1, 1", "-e", "move Ann 2, 2"]);
    expect(replies).toContain("Ann moves from 3 to 7");
  });
});

test("a save from the terminal opens", async ({ page }) => {
  const save = test.info().outputPath("terminal.save");
  program([], `new goose classic\nadd player Zoë\nadd player Bob\nmove Zoë 1, 2\nsave ${save}\n`);
  await open(page);
  await openFile(page, "game", readFileSync(save));
  await expectSquares(page, [3, 0]);
  await expect(page.locator(".players")).toContainText("Zoë");
  await expect(page.locator(".story")).not.toContainText("to begin");
});

test("games that are not begun or are over stay on the first screen, however many there are", async ({
  page,
}) => {
  await playGrid(page, "tictactoe");
  await press(page, 1, 4, 2, 5, 3);
  for (let game = 0; game < 10; game++) {
    await open(page, "#new/kata");
    await start(page, [`Child ${game}`]);
  }
  await button(page, "All games").click();
  await button(page, "Show all 10").click();
  await expect(button(page, /Child \d 0/)).toHaveCount(10);
  await button(page, /Ann 1 · Bob 0/).click();
  await expect(page.locator(".winning")).toHaveCount(3);
});

test("where the browser may clear its games, the first screen says so and offers them as files", async ({
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => false;
  });
  await open(page, "#new/kata");
  await start(page, ["Ann"]);
  await button(page, "All games").click();
  await expect(page.getByText("may clear its games")).toBeVisible();
  expect(readFileSync(await downloaded(button(page, /^Download this game/)), "utf8")).toContain("Ann");
});

test("a setting that another tab has changed stays", async ({ page, context, hosted }) => {
  const other = await context.newPage();
  await open(page, "#new/kata", hosted);
  await start(page);
  await open(other, "", hosted);
  await other.getByLabel("Language").selectOption("it");
  await expect.poll(() => page.evaluate(() => localStorage["goose_game.settings"])).toContain('"it"');
  await button(page, "Turn the sounds on").click();
  await page.reload();
  await expect(button(page, "Disattiva i suoni")).toBeVisible();
});

test("a picture is called one, and a list of questions goes to the maker", async ({ page }) => {
  await open(page);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({
    name: "cat.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from([0xff, 0xd8, 0xff, 0]),
  });
  await expect(page.getByRole("alert")).toContainText("“cat.jpg” is a picture.");
  await page.keyboard.press("Escape");
  await openFile(page, "list.csv", "Question,Answer\nWho honks?,A goose\n");
  await expect(page.locator(".question-table")).toContainText("Who honks?");
});

test("a game that was stored in version 1 opens, even if its journal leads elsewhere", async ({ page }) => {
  const save = readFileSync("../tests/saves/v1-classic.save", "utf8");
  const journal = { start: save, taps: ["throw"] };
  const value = { save, journal, route: "game", underWay: true, changed: 0, stamp: "a" };
  await open(page);
  await page.evaluate(
    (entry) => {
      localStorage["goose_game.game.old"] = entry;
      localStorage["goose_game.game.damaged"] = "{";
      localStorage["goose_game.game.odd"] = '{"version":1,"value":{"save":"","route":7}}';
      localStorage["goose_game.settings"] = '{"version":1,"value":{"speed":[],"language":3}}';
      localStorage["goose_game.game.later"] = '{"version":2,"value":[]}';
    },
    JSON.stringify({ version: 1, value }),
  );
  await page.reload();
  await expect(button(page, /^Delete this game/)).toHaveCount(1);
  await page.locator(".tile-face").first().click();
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await page.evaluate(() => localStorage["goose_game.game.later"])).toBeDefined();
});

test("the page says so when the browser will not store a game, which goes on", async ({ page }) => {
  await open(page, "#new/kata");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await start(page);
  await expect(page.getByRole("alert")).toContainText("will not store");
  await throwDice(page, 1, 2);
  await expectSquares(page, [3, 0]);
});

const BAD_FILES = {
  "typo.toml": "size = 20\n[[cell]]\nat = 3\njmup = 5\n",
  "photo.toml": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]),
  "huge.toml": "#".repeat(21_000_000),
  "cut.save": "version = 3\ngame = ",
};

test("a bad file gets the terminal's message", async ({ page }) => {
  await open(page);
  for (const [name, text] of Object.entries(BAD_FILES)) {
    const path = test.info().outputPath(name);
    writeFileSync(path, text);
    const refusal = program([], `${name.endsWith(".save") ? "load" : "new goose"} ${path}\n`);
    await openFile(page, name, text);
    await expect(page.locator(".problem")).toHaveText(refusal.replace(path, name));
    await page.keyboard.press("Escape");
  }
});

test("names and texts stay text", async ({ page }) => {
  const markup = "<img src=x><b>&amp;";
  await open(page);
  await openFile(
    page,
    "markup.toml",
    `title = "${markup}"\nsize = 9\ndice = 1\n[[cell]]\nat = 2\nname = "${markup}"\ntext = "${markup}"`,
  );
  await expect(page.locator("h1")).toHaveText(markup);
  await start(page, [markup]);
  await throwDice(page, 2);
  await expect(page.locator(".story .as-quotation")).toHaveText(markup);
  await expect(page.locator(".player-name").first()).toHaveText(markup);
  await expect(page.locator(".world img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.locator("b, img[src=x]")).toHaveCount(0);
});
