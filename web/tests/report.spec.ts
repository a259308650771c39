// Afterwards: the report of a quiz, and tomorrow's quiz.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { asked, beginWith, setNumbers, sums, toBoard, toPlay } from "./make-steps";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectInSight,
  press,
  SIZES,
  start,
  test,
} from "./page";

const rows = (page: Page) => page.locator(".report-questions li");

/** Both teams know the first question, the Owls the second, and nobody the third. */
async function playLesson(page: Page): Promise<void> {
  await beginWith(page, sums(40));
  await toBoard(page);
  await page.getByLabel("Title").fill("Sums");
  await setNumbers(page, { Teams: 2, Minutes: 10, "Seconds for a question": 50 });
  await toPlay(page);
  await button(page, "Play now").click();
  await start(page, ["Owls", "=Zoë <b>"]);
  for (const right of ["+", 1, "-"]) await press(page, "Enter", "Enter", right, "Enter");
  await button(page, "Menu").click();
  await button(page.locator("dialog"), "Finish the game").click();
  await button(page, "Report").click();
  await expect(rows(page)).toHaveCount(3);
}

test("the report is shown, printed and downloaded, and stays with its quiz", async ({ page }) => {
  await playLesson(page);
  await expect(page.locator(".share-ring")).toHaveText(["0%", "50%", "100%"]);
  await expect(rows(page).nth(1).locator(".were-right")).toHaveText("Owls");
  await expect(rows(page).nth(1).locator(".were-wrong")).toHaveText("=Zoë <b>");
  await expect(page.locator(".report-teams li")).toContainText(["2 of 3 (67%)", "1 of 3 (33%)"]);
  await expectAccessible(page);
  const table = readFileSync(await downloaded(button(page, "Download as a table")), "utf8");
  expect(table).toMatch(/^\uFEFF"Question",.*"Owls","'=Zoë <b>"\r\n/);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(rows(page).last()).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await expectInSight(page.locator(".report-actions .primary"));
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(size.width);
  }

  await button(page, "All games").click();
  await button(page, "Change, print or pass on: Sums").click();
  await page.locator(".reports a").click();
  await expect(rows(page)).toHaveCount(3);
});

test("tomorrow's quiz has the missed questions, and the class's pace and share", async ({ page }) => {
  await playLesson(page);
  const [first = "", second = "", known] = await page.locator(".report-ask").allInnerTexts();
  await button(page, "Make tomorrow’s quiz").click();
  await expect(page.locator(".finished h2")).toHaveText("Sums (2)");
  await toBoard(page);
  await page.getByText("More settings").click();
  const settings = {
    Teams: "2",
    Minutes: "10",
    "Seconds for a question": "50",
    "Right answers to expect": "50",
  };
  for (const [name, value] of Object.entries(settings)) {
    await expect(page.getByRole("spinbutton", { name })).toHaveValue(value);
  }
  await page.locator(".steps button").first().click();
  await expect(asked(page).first()).toHaveText(first);
  await expect(asked(page).nth(1)).toHaveText(second);
  const next = await asked(page).allInnerTexts();
  expect(next.length).toBeGreaterThanOrEqual(10);
  expect(next).not.toContain(known);
});
