import assert from "node:assert/strict";
import { it } from "node:test";
import { button, link, shows } from "./harness.mjs";

export function solverTests(rig) {
  it("agents race by single moves, and then to the end", () =>
    rig.visit("/perfect?w=8&h=8&move=0", async (page) => {
      await button(page, "One move").click();
      await shows(page, "1 move ·");
      await page.getByLabel("Speed").selectOption({ label: "Flat out" });
      await button(page, "Play").click();
      await page.locator(".lane[data-outcome=won]").nth(2).waitFor();
      const { mean_moves: moves } = JSON.parse(
        rig.run("perfect", "run", "--size", "8x8", "--games", "1", "--seed", "1", "--json"),
      );
      await shows(page, `${moves} moves · Full!`);
      assert.equal(await page.locator(".chart polyline").count(), 3);
      await page.goto("/perfect?w=60&h=60&speed=1000000");
      await shows(page, /\d,\d{3} moves ·/);
      await page.getByLabel("Speed").selectOption("20");
      for (let i = 0; i < 5; i++) {
        const shown = await page.locator(".lane small").first().textContent();
        await page.getByText(shown).first().waitFor({ state: "detached" });
      }
      await page.goto("/perfect?w=9&h=900");
      await shows(page, "The height is 900");
    }));

  it("the blind snake covers its torus, and strategies are compared", () =>
    rig.visit("/blind?w=13&h=7", async (page) => {
      await button(page, "Pause").waitFor();
      await page.getByLabel("Strategy").selectOption("growing");
      await page.waitForURL(/strategy=growing&move=[1-9]\d/);
      await button(page, "Last move").click();
      await shows(page, /^Covered, in/);
      await shows(page, "91 / 91");
      await button(page, "spiral").click();
      await page.locator(".chart polyline").nth(3).waitFor();
    }));

  it("a cube is folded to its last step and back, and has its sheet", () =>
    rig.visit("/cube", async (page) => {
      await shows(page, "Step 1 of 17");
      for (let step = 2; step <= 17; step++) {
        await page.keyboard.press("ArrowRight");
        await shows(page, `Step ${step} of 17`);
      }
      await shows(page, "solved!");
      await page.locator('.model[data-moment="16"]').waitFor();
      await button(page, "Previous step").click();
      await page.locator('.model[data-moment="15"]').waitFor();
      const [sheet] = await Promise.all([page.context().waitForEvent("page"), link(page, "Open the printable sheet").click()]);
      await shows(sheet, "27 blocks");
    }));

  it("a chain is clicked in with a slip, and corrected", () =>
    rig.visit("/cube?way=clicked", async (page) => {
      await button(page, "Straight S").click();
      await page.keyboard.type("cscscsccccscscccsccsccs", { delay: 10 });
      await button(page, "End: solve 26 blocks").click();
      await page.getByRole("alert").waitFor();
      await page.locator(".offers a").first().click();
      await shows(page, /Step 1 of/);
    }));
}
