// Whole games, and all that the play screen offers on the way.

import { program } from "./browsers";
import {
  button,
  expect,
  expectInSight,
  expectSquares,
  open,
  openFile,
  playBoard,
  playToTheEnd,
  start,
  test,
  throwDice,
} from "./page";

const BOARDS = program(["boards"]).match(/^\w+/gm) ?? [];

test("the first screen has four doors, and the first throw is three taps away", async ({ page }) => {
  await open(page);
  const titles = ["The Game of the Goose", "Snakes and Ladders", "Tic-tac-toe", "Make a quiz"];
  await expect(page.locator(".door-title")).toHaveText(titles, { ignoreCase: true });
  await page.locator(".door").first().click();
  await button(page, "Let’s play!").click();
  await button(page, "Throw!").click();
  await expect(page.locator(".story .as-player").first()).toHaveText("Player 1");
});

test("national rules are a choice in set-up, which keeps the names, also over a reload", async ({ page }) => {
  await open(page);
  await page.locator(".door").first().click();
  await expect(page.getByLabel("Rules")).toHaveValue("english");
  await page.locator(".entrants input").first().fill("Ann");
  await page.getByLabel("Rules").selectOption("Spanish rules");
  await page.reload();
  await expect(page.locator("h1")).toHaveText("El Juego de la Oca");
  await expect(page.locator(".entrants input").first()).toHaveValue("Ann");
});

test("players are renamed in a game", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page, ["Ann", "Bob"]);
  await throwDice(page, 1, 2);
  await button(page, "Menu").click();
  await button(page, "Change the names").click();
  await page.keyboard.type("Bob");
  await button(page, "Use these names").click();
  await expect(page.getByRole("alert")).toContainText("Bob");
  await page.getByLabel("Name for seat 1").fill("Annie");
  await button(page, "Use these names").click();
  await page.reload();
  await expect(page.locator(".player-name")).toHaveText(["Annie", "Bob"]);
  await expectSquares(page, [3, 0]);
});

test("the dice show the throw that stands, and none before the first", async ({ page }) => {
  const expectDice = (faces: string[]) =>
    expect
      .poll(() => page.locator(".die .face").evaluateAll((all) => all.map((face) => face.dataset.number)))
      .toEqual(faces);
  await open(page, "#new/kata");
  await start(page);
  await expect(page.locator(".die")).toHaveText(["?", "?"]);
  await throwDice(page, 1, 2);
  await throwDice(page, 4, 4);
  await page.reload();
  await expectDice(["4", "4"]);
  await button(page, "Undo").click();
  await expectDice(["1", "2"]);
});

test("when the computer begins, the panel is whole before its move", async ({ page }) => {
  await open(page, "#new/kata");
  await page.evaluate(() => {
    localStorage["goose_game.settings"] = '{"version":1,"value":{"speed":"slow","sound":false}}';
  });
  await page.reload();
  await button(page, "Remove Player 2").click();
  await button(page, "Computer").click();
  await button(page, "Remove Player 1").click();
  await button(page, "Add a player").click();
  const atFirst = await button(page, "Let’s play!").evaluate((starter: HTMLElement) => {
    starter.click();
    return [
      document.querySelector(".acting .main-button")?.textContent,
      document.querySelectorAll(".players li").length,
    ];
  });
  expect(atFirst).toEqual(["Throw!", 2]);
});

test("all who tie for a medal stand on the podium, and without a winner nobody does", async ({ page }) => {
  await playBoard(page, 'size = 6\ndice = 1\ncollision = "share"', [..."ABCD"]);
  for (const face of [2, 2, 2, 6]) await throwDice(page, face);
  await expect(page.locator(".podium [data-medal] .place")).toHaveText(["1", "2", "2", "2"]);

  await playBoard(
    page,
    "size = 9\ndice = 1\ncell = [{ at = 1, trap = true }, { at = 2, trap = true }, { at = 3, trap = true }, { at = 4, trap = true }]",
  );
  for (const face of [1, 2, 3, 4]) await throwDice(page, face);
  await expect(page.locator(".standings li")).toHaveCount(4);
  await expect(page.locator("[data-medal]")).toHaveCount(0);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectInSight(page.locator(".turn strong"));
  await page.keyboard.press("Escape");
  await expect(page.locator(".results")).toHaveCount(0);
});

test("every built-in board is played to its end", async ({ page }) => {
  expect(BOARDS).toContain("spanish");
  await open(page);
  for (const board of BOARDS) {
    await open(page, `#new/${board}`);
    await start(page);
    await playToTheEnd(page);
    await expect(page.locator(".standings li")).toHaveCount(2);
  }
});

test("real dice move the pawns by the rules, and undo takes a move back", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page, ["Pippo", "Pluto"]);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Use real dice").click();
  await button(page.getByRole("group", { name: "Die 1" }), "4").click();
  await button(page.getByRole("group", { name: "Die 2" }), "2").click();
  await expectSquares(page, [12, 0]);
  await expect(page.locator(".story")).toContainText(/Pippo.* 12/);
  await expect(page.locator("#announcer")).toContainText(/Pippo.* 12.*Pluto/s);
  await throwDice(page, 2, 3);
  await expectSquares(page, [12, 10]);

  await button(page, "Menu").click();
  await button(page, "The moves so far").click();
  await expect(page.locator("dialog li")).toHaveText([/^Pippo \D+4\D+2/, /^Pluto \D+2\D+3/]);
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await expectSquares(page, [12, 0]);
  await expect(page.locator(".turn")).toContainText("Pluto");
});

test("the end ranks the players and offers a rematch", async ({ page }) => {
  await open(page);
  await openFile(page, "short.toml", "size = 6\ndice = 1");
  await start(page, ["Ann", "Bob", "Cy"]);
  for (const face of [2, 4, 6]) await throwDice(page, face);
  await expect(page.locator(".results h2")).toContainText("Cy");
  await expect(page.locator(".standings strong")).toHaveText(["Cy", "Bob", "Ann"]);
  await expect(page.locator(".turning-point")).toContainText("Cy");
  await button(page, "Play again").click();
  await expectSquares(page, [0, 0, 0]);
});

test("a game is played by keyboard alone", async ({ page }) => {
  await open(page);
  const tile = page.locator(".door").first();
  while (!(await tile.evaluate((face) => face === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(button(page, "Let’s play!")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Throw!")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator(".story")).toContainText("Player 1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".story")).toContainText("Player 2");
});

test("a square says what it does, to a tap and to the arrow keys", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page);
  await throwDice(page, 2, 3);
  await expectSquares(page, [10, 0]);
  await page.locator(".token").first().click({ force: true });
  await expect(page.locator(".square-card")).toContainText("On 10 nothing happens.");
  for (let square = 10; square > 6; square--) await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".square-card")).toContainText(" 12");
});

test("the rules and the chances are the program's", async ({ page }) => {
  await open(page, "#new/spanish");
  await start(page, ["Ann", "Bob"]);
  const seated = ["--board", "spanish", "-e", "add player Ann", "-e", "add player Bob", "-e"];
  await button(page, "Rules").click();
  const rules = await page.locator("dialog li").allTextContents();
  expect(rules).toEqual(
    program([...seated, "rules"])
      .trimEnd()
      .split("\n")
      .slice(3),
  );
  await page.keyboard.press("Escape");

  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Chances to win" }).check();
  const percents = program([...seated, "odds"]).match(/[\d.]+(?=%)/g) ?? [];
  const rounded = percents.slice(0, 2).map((share) => new RegExp(`${Math.round(Number(share))}%`));
  await expect(page.locator(".player-chance")).toHaveText(rounded);
});

test("a pawn walks square by square, and with reduced motion it does not", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page);
  await expectSquares(page, [0, 0]);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "fast" }).check();
  await page.keyboard.press("Escape");
  const trodden = await page.evaluateHandle(() => {
    const squares = new Set<string | undefined>();
    const note = (changes: MutationRecord[]) => {
      for (const { target } of changes) squares.add((target as HTMLElement).dataset.square);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-square"] });
    return squares;
  });
  const squares = () => trodden.evaluate((all) => [...all].map(Number).sort());
  await throwDice(page, 1, 2);
  expect(await squares()).toEqual([0, 1, 2, 3]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await throwDice(page, 4, 4);
  expect(await squares()).toEqual([0, 1, 2, 3, 8]);
});

test("pawns on one square never hide each other", async ({ page }) => {
  await open(page, "#new/ladders");
  await start(page, [..."ABCDEFGH"]);
  await expectSquares(page, [0, 0, 0, 0, 0, 0, 0, 0]);
  const overlaps = (tokens: Element[]) => {
    const boxes = tokens.map((token) => token.getBoundingClientRect());
    const covers = (one: DOMRect, other: DOMRect) =>
      Math.abs(one.x - other.x) < one.width - 1 && Math.abs(one.y - other.y) < one.height - 1;
    return boxes.filter((one) => boxes.some((other) => one !== other && covers(one, other))).length;
  };
  await expect.poll(() => page.locator(".token").evaluateAll(overlaps)).toBe(0);
});

test("on a phone the view follows the pawn on turn", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#new/ladders");
  await start(page);
  for (const face of [5, 2, 5, 3]) {
    await throwDice(page, face);
    await expect(page.locator(".token.on-turn")).toBeInViewport({ ratio: 0.9 });
  }
  await button(page, "Show the whole board").click();
  await expect(page.locator(".world")).toBeInViewport({ ratio: 0.99 });
});

test("the computer races too", async ({ page }) => {
  await open(page, "#new/kata");
  await button(page, "Remove Player 2").click();
  await button(page, "Computer").click();
  await start(page, ["Ann"]);
  await throwDice(page, 1, 2);
  await expect(page.locator(".story")).toContainText(/computer/i);
  await expect(page.locator(".turn")).toContainText("Ann");
});

test("a name that is taken is refused, and the names stay", async ({ page }) => {
  await open(page, "#new/kata");
  for (const field of await page.locator(".entrants input").all()) await field.fill("Ann");
  await button(page, "Let’s play!").click();
  await expect(page.getByRole("alert")).toContainText("Ann is taken");
  await expect(page.locator(".entrants input").last()).toHaveValue("Ann");
});

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German, and changes its language in mid-game", async ({ page }) => {
    await open(page, "#new/kata");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await start(page, ["Ann", "Bob"]);
    await throwDice(page, 1, 2);
    await expect(page.locator(".story")).toContainText("würfelt");
    await button(page, "Menü").click();
    await page.getByRole("combobox").selectOption("fr");
    await expect(page.locator(".story")).toContainText(" et ");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expectSquares(page, [3, 0]);
  });
});
