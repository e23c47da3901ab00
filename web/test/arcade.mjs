import assert from "node:assert/strict";
import { it } from "node:test";
import { button, link, shows } from "./harness.mjs";

const side = 26;

/** Plays by the keys, from the frames that the page is sent: down to the fruit's row, then right. */
async function eatFruit(page, path) {
  let steering = Promise.resolve();
  let fed = false;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { type, data } = JSON.parse(payload);
      fed ||= data?.eaten > 0;
      if (type !== "frame" || fed || data.frame === 0) return;
      const wanted = Math.floor(data.body[0] / side) === Math.floor(data.fruit[0] / side) ? "right" : "down";
      if (data.heading !== wanted) steering = page.keyboard.press(wanted === "right" ? "ArrowRight" : "s");
    }),
  );
  await page.goto(path);
  await page.getByLabel("Speed").selectOption("50");
  await shows(page, "Ready");
  await page.keyboard.press("ArrowRight");
  await page.locator("#eaten", { hasText: "1" }).waitFor({ timeout: 90_000 });
  await steering;
}

export function arcadeTests(rig) {
  it("a fruit is eaten by key presses, and the terminal has the score", () =>
    rig.visit("/arcade", async (page) => {
      await eatFruit(page, "/arcade?level=1&seed=3");
      await page.keyboard.press("Escape");
      await link(page, "1 fruit").click();
      await page.getByLabel("Speed").selectOption("1600");
      await shows(page, "The game was stopped.");
      assert.equal(JSON.parse(rig.run("arcade", "replay", "--level", "1", "--json")).fruit, 1);
    }));

  it("a swipe starts the game, and a hidden tab pauses it", () =>
    rig.visit("/arcade?mix=portal,missiles", async (page) => {
      await shows(page, "Ready");
      await page.locator("canvas").hover({ position: { x: 50, y: 50 } });
      await page.mouse.down();
      await page.locator("canvas").hover({ position: { x: 50, y: 150 } });
      await page.getByText("250", { exact: true }).waitFor({ state: "detached" });
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      await shows(page, "Paused");
    }));

  it("a level is locked until the password is given", () =>
    rig.visit("/arcade?level=8", async (page) => {
      await shows(page, "Portal is locked");
      for (const [word, result] of [
        ["sesame", "That is not the password"],
        ["snakesixteen", "Ready"],
      ]) {
        await page.getByLabel("Password").fill(word);
        await button(page, "Open all").click();
        await shows(page, result);
      }
      await button(page, "Mute").click();
      await page.keyboard.press("ArrowUp");
      await page.getByText("250", { exact: true }).waitFor({ state: "detached" });
      await page.keyboard.press("Space");
      await shows(page, "Paused");
    }));

  it("a public site keeps the bot's best in the browser alone", async () => {
    const server = await rig.start("web", "--public", "127.0.0.1", "--addr", "127.0.0.1:0");
    const watch = async (page) => {
      await page.getByLabel("Speed").selectOption("800");
      await page.locator("#eaten", { hasText: /[1-9]/ }).waitFor();
      await page.goto("/arcade"); // without a word to the server
      await page.getByTitle("Replay this game").first().click();
      await shows(page, "A replay.");
    };
    await rig.visit("/arcade?mode=bot&level=5", watch, { server });
    const look = async (page) => {
      await link(page, "Play Classic").waitFor();
      assert.equal(await page.getByTitle("Replay this game").count(), 0);
    };
    await rig.visit("/arcade", look, { server });
    await server.stop();
  });
}
