// What matters in the maker is in sight, on screens of every size.

import { asked, paste, sums, toBoard, toPlay } from "./make-steps";
import { button, expect, expectInSight, giveFile, open, SIZES, test } from "./page";

for (const { width, height } of SIZES) {
  test(`errors and the way on are in sight at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const expectWayOn = async (way: string) => {
      await expectInSight(page.locator(way));
      expect(await page.evaluate(() => document.body.scrollWidth)).toBe(width);
    };
    await open(page, "#make");
    await expectInSight(page.locator(".way-choice label, .ways button:visible"));
    await giveFile(button(page, "Choose a file"), "sheet.pdf", "%PDF-1.7\n");
    await expectInSight(page.getByRole("alert"));
    await paste(page, "Question,A,B,C,Key\nSky?,red,blue,grey,1\nGrass?,green,pink,grey,0\n");
    await expectInSight(page.locator(".list-question").getByRole("alert"));
    await paste(page, sums(30));
    await expect(asked(page)).toHaveCount(30);
    await expectWayOn(".onward button");

    await button(page, "Correct question 1").click();
    await page.getByRole("textbox", { name: "Question" }).clear();
    await button(page, "Save").click();
    await expectInSight(page.getByRole("alert"));
    await expectWayOn("dialog .primary");
    await button(page, "Cancel").click();

    await toBoard(page);
    await expectWayOn(".onward button");
    await toPlay(page);
    await expectWayOn(".finished .primary");
  });
}
