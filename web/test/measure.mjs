// Measures how soon a key press reaches the game, and the script of the first page.
import { scriptSizes } from "./app.mjs";
import { Rig, shows } from "./harness.mjs";

const presses = 200;

/** Runs in the page. The time is from the key's event to the game's own stamp, by the machine's one clock. */
function timeTurns() {
  const pressed = [];
  let last = 0;
  globalThis.delays = [];
  addEventListener("keydown", (event) => pressed.push(performance.timeOrigin + event.timeStamp), true);
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (message) => {
        const stamp = JSON.parse(message.data).data?.turned_at ?? 0;
        if (stamp > last) delays.push(stamp / 1000 - pressed[delays.length]);
        last = Math.max(last, stamp);
      });
    }
  };
}

const rig = await new Rig().open();
try {
  await rig.visit("/", async (page) => {
    await page.locator(".part .board").nth(4).waitFor();
    console.log(`The home page loads ${(await scriptSizes(page)).reduce((sum, size) => sum + size)} bytes of script.`);
    await page.addInitScript(timeTurns);
    await page.goto("/arcade?level=1&seed=1");
    await shows(page, "Ready");
    for (let i = 0; i < presses; i++) {
      await page.keyboard.press(i % 2 ? "ArrowRight" : "ArrowDown");
      await page.waitForTimeout(97);
    }
    const sorted = (await page.evaluate(() => globalThis.delays)).toSorted((a, b) => a - b);
    const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
    console.log(`${sorted.length} keys reached the game: median ${at(0.5)} ms, 99% ${at(0.99)} ms, slowest ${at(1)} ms.`);
  });
} finally {
  await rig.close();
}
