// node web/bench/phone.js: plays a game by touch at 360 px, with the page's CPU slowed four times. It
// prints the time from lifting the finger to the frame with the ruling, and the page's longest tasks.

import { Solver } from "boggle-engine";
import { gameBoard, launch, middleOf, phone, settled, swipe, tile } from "../tests/browser.js";

const millisecondsOnATile = 50;
const running = await launch();
const page = await running.browser.newPage(phone);
await (
  await page.context().newCDPSession(page)
).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.addInitScript(() => {
  // A real dialog would count the wait for its answer as a task.
  Object.assign(window, { delays: [], tasks: [], confirm: () => true });
  new PerformanceObserver((list) =>
    window.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
  addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      const verdict = document.getElementById("verdict");
      const watcher = new MutationObserver(() => {
        if (verdict.dataset.tone === "plain") return;
        watcher.disconnect();
        requestAnimationFrame(() =>
          setTimeout(() => window.delays.push(performance.now() - timeStamp)),
        );
      });
      if (verdict?.querySelector("b").textContent) watcher.observe(verdict, { attributes: true });
    },
    true,
  );
});

async function report(stage, work) {
  await work();
  // Playwright's own script is a long task, so it must not start before this.
  await page.waitForTimeout(3000);
  const longest = Math.max(0, ...(await page.evaluate(() => window.tasks)));
  await settled(page);
  await page.evaluate(() => window.tasks.splice(0));
  console.log(`${stage}: the longest task took ${longest ? longest.toFixed(0) : "under 50"} ms`);
}

await page.goto(`${running.address}icon.svg`); // The browser starts the site's process.
await report("loading", () => page.goto(`${running.address}#mode=play`));
await page.selectOption("#timer", "0");
await report("dealing", () => page.tap("#daily"));
const board = gameBoard(page);
const words = (await Solver.create({ vocabulary: "common" })).solve(board).words.slice(0, 80);
const middles = await Promise.all(
  Array.from({ length: 16 }, (_, index) => middleOf(tile(page, index))),
);
await report("playing", async () => {
  for (const { path } of words) {
    await swipe(
      page,
      path.map(([row, column]) => middles[4 * row + column]),
      millisecondsOnATile,
      { rests: false },
    );
    await page.waitForTimeout(300);
  }
});
const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(0);
console.log(
  `${delays.length} rulings: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms`,
);
await report("ending", () => page.tap("#finish"));
await report("solving the richest 4x4", () =>
  page.evaluate(() => (location.hash = "board=pers/latg/sine/ters")),
);
await running.close();
