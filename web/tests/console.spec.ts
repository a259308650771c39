// The console is the REPL.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { OPEN, roundsWith } from "./boards";
import { program } from "./browsers";
import { paste } from "./make-steps";
import { button, expect, giveFile, open, test } from "./page";

const SCRIPTS = readdirSync("../examples").filter((name) => name.endsWith(".goose"));

function field(page: Page) {
  return page.locator(".console input");
}

async function type(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await field(page).fill(line);
    await field(page).press("Enter");
  }
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
}

async function expectTheProgramsReplies(page: Page, script: string, language: string): Promise<void> {
  await open(page, "#console?seed=1");
  for (const [path] of script.matchAll(/\S+\.toml/g)) {
    await giveFile(page.locator(".top-bar > .round").last(), basename(path), readFileSync(`../${path}`));
    await page.locator(".console-entry").waitFor();
  }
  await type(page, ...script.split("\n"));
  const replies = await page.locator(".console-answer").allTextContents();
  const expected = program(["--seed", "1", "--lang", language], script);
  expect(`${replies.join("\n")}\n`).toBe(expected);
}

for (const name of SCRIPTS) {
  test(`its replies to ${name} are the program's`, ({ page }) =>
    expectTheProgramsReplies(page, readFileSync(`../examples/${name}`, "utf8"), "en"));
}

test.describe("in Spanish", () => {
  test.use({ locale: "es-MX" });
  const script = `new goose tests/boards/quiz.toml\nadd player Ana\nadd computer\n${"roll\nreveal\nwrong\n".repeat(6)}status`;
  test("its throws and questions are the program's for the same seed", ({ page }) =>
    expectTheProgramsReplies(page, script, "es"));
});

test("a link opens it with the focus in a field that no phone corrects", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Console" }).click();
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveAttribute("autocorrect", "off");
  await expect(field(page)).toHaveAttribute("autocapitalize", "off");
});

test("it has colour, history and completion, and says what it cannot read", async ({ page }) => {
  await open(page, "#console");
  await type(page, "add player Pippo", "mvoe Pippo");
  await expect(page.locator(".as-player").first()).toHaveAttribute("data-colour", "blue");
  await expect(page.locator(".console-aside")).toContainText("did you mean `move`?");
  await field(page).press("ArrowUp");
  await field(page).press("ArrowUp");
  await expect(field(page)).toHaveValue("add player Pippo");
  await field(page).fill("move p");
  await field(page).press("Tab");
  await expect(field(page)).toHaveValue("move Pippo ");
  await field(page).fill("stat");
  await button(page, "status").click();
  await expect(field(page)).toHaveValue("status");
});

test("its game is kept, and `save` downloads it", async ({ page }) => {
  await open(page, "#console");
  await type(page, "add player Pippo", "move Pippo 1, 2");
  await page.reload();
  await type(page, "move Pippo 2, 2");
  await expect(page.locator(".console-answer").last()).toContainText("from 3 to 7");
  const download = page.waitForEvent("download");
  await type(page, "save ours.save");
  const save = await (await download).path();
  expect(program(["-e", `load ${save}`, "-e", "move Pippo 2, 2"])).toContain("from 7 to 11");
});

test("an address that it cannot follow is explained", async ({ page }) => {
  await open(page, "#console?seed=abc");
  await expect(page.getByRole("alert")).toContainText("must be a whole number");
  await open(page, "#console/unknown");
  await expect(page.getByRole("alert")).toContainText("not kept in this browser");
});

test("pasted lines replace what is selected, and each gets its reply where the address cannot follow", async ({
  page,
}) => {
  await open(page, "#console");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await field(page).fill("nonsense");
  await field(page).selectText();
  await paste(page, "add player Ann\nadd player Bob\n");
  await expect(page.locator(".console-answer")).toHaveText(["players: Ann", "players: Ann, Bob"]);
});

test("a line that takes long can be stopped, and the game goes on", async ({ page }) => {
  await open(page, "#console");
  await type(page, "new four Ann Bob", "move Ann 4");
  await field(page).evaluate((input: HTMLInputElement) => {
    input.value = "hint";
    input.form?.requestSubmit();
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "c", ctrlKey: true }));
  });
  await expect(page.getByText("Stopped.")).toBeVisible();
  await type(page, "move Bob 4");
  await expect(page.locator(".console-answer")).toHaveCount(3);
  await expect(page.locator(".console-answer .as-refusal")).toHaveCount(0);
});

test("`report` downloads the program's file", async ({ page }) => {
  const lines = ["new goose quiz.toml", "add player Zoë", "ask", "right all"];
  const [board, report] = [test.info().outputPath("quiz.toml"), test.info().outputPath("report.csv")];
  writeFileSync(board, roundsWith(OPEN));
  program([], [...lines, `report ${report}`].join("\n").replace("quiz.toml", board));
  await open(page, "#console");
  await giveFile(button(page, "Open a file"), "quiz.toml", roundsWith(OPEN));
  await page.locator(".console-entry").waitFor();
  const download = page.waitForEvent("download");
  await type(page, ...lines, "report class.csv");
  expect(readFileSync(await (await download).path())).toEqual(readFileSync(report));
});
