import assert from "node:assert/strict";
import { it } from "node:test";
import { button, link, shows } from "./harness.mjs";

/** The bytes of each script that a page has loaded, before compression. */
export const scriptSizes = (page) =>
  page.evaluate(() => {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
    return Promise.all(scripts.map(async ({ name }) => (await (await fetch(name)).blob()).size));
  });

const paths = [
  "/",
  "/arcade",
  "/arcade?level=1",
  "/battle",
  "/battle/replay",
  "/battle/editor",
  "/battle/play",
  "/perfect",
  "/blind",
];

export function appTests(rig) {
  it("the home page shows each part, and leads to it by keyboard", () =>
    rig.visit("/", async (page) => {
      await page.locator(".part .board").nth(4).waitFor();
      const before = await page.locator(".part .battle").getAttribute("aria-label");
      await page.locator(`.part .battle:not([aria-label="${before}"])`).waitFor();
      await page.locator("a.part[data-part=arcade]").press("Enter");
      await link(page, "Play Classic").waitFor();
      await page.goBack();
      await shows(page, "Five snake problems");
    }));

  it("every page but the cube loads under 150 KB of script, and fits a phone", () =>
    rig.visit(
      "/",
      async (page) => {
        for (const path of paths) {
          await page.goto(path);
          await page.locator("main h1").waitFor();
          const total = (await scriptSizes(page)).reduce((sum, size) => sum + size, 0);
          assert.ok(total > 10_000 && total < 150_000, `${path} loads ${total} bytes`);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
        }
      },
      { viewport: { width: 360, height: 740 } },
    ));

  it("the theme is remembered", () =>
    rig.visit("/battle/replay", async (page) => {
      await button(page, "Switch to the dark theme").click();
      await page.reload();
      await button(page, "Switch to the light theme").waitFor();
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(13, 21, 18)");
    }));

  it("a lost connection is shown, and the game goes on after it", async () => {
    let server = await rig.start("web", "--no-open", "--addr", "127.0.0.1:0");
    const use = async (page) => {
      await shows(page, "Ready");
      await page.keyboard.press("ArrowDown");
      await page.getByText("250", { exact: true }).waitFor({ state: "detached" });
      await page.waitForTimeout(300);
      const seed = await page.getByText(/^Seed/).textContent();
      await server.stop();
      await shows(page, "The connection to Snakepit is lost");
      server = await rig.start("web", "--no-open", "--addr", new URL(server.url).host);
      await shows(page, "Paused");
      assert.equal(await page.getByText(/^Seed/).textContent(), seed);
      assert.equal(await page.locator(".offline").count(), 0);
    };
    await rig.visit("/arcade?level=1", use, { server, allowed: /WebSocket/ });
    await server.stop();
  });
}
