// A short pass through every mode in Firefox, over its own protocol: WebDriver BiDi.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "./browser.js";

const executablePath =
  process.env.FIREFOX ??
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
    encoding: "utf8",
  }).trim();

test("Firefox", { timeout: 180_000 }, async (context) => {
  const host = await serve();
  context.after(host.close);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = (selector, text) =>
    page.waitForFunction(
      (where, what) =>
        document.querySelector(where)?.textContent.includes(what) &&
        !document.querySelector('[aria-busy="true"]'),
      {},
      selector,
      text,
    );
  const click = (selector) => page.locator(selector).click();

  await page.setViewport({ width: 1200, height: 900 });
  await page.goto(`${host.address}#board=ab/cd&vocabulary=common`);
  await shows("#totals", "word");
  await click(".tile");
  await page.keyboard.type("Quix");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("te");
  await shows("#totals", "4 words · 6 points");
  await click("#to-judge");
  await page.locator(".player textarea").fill("quiet tit");
  await shows("#outcome", "Player 1 wins with 2 points");
  await click("#to-make");
  await page.locator("#make-words").fill("comet");
  await click("#order .primary");
  await shows("#made", "comet");
  await click("#to-play");
  await click("#daily");
  await shows("#verdict", "Drag");
  for (const [i, tile] of (await page.$$(".tile")).slice(0, 2).entries()) {
    await tile.hover();
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await shows("#verdict", "too short");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.isDown = true;
  await page.reload();
  await shows("#verdict", "Drag");
  assert.deepEqual(faults, []);
});
