// The built site, served under a sub-path that is named like one of its folders, and Chromium to look at it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const site = new URL("../../build-web/site/", import.meta.url);
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The headless shell takes far less time than the whole browser. */
const findChromium = "command -v chromium-headless-shell || command -v chromium";

export const launchChromium = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", findChromium], { encoding: "utf8" }).trim(),
  });

/** `host.isDown` cuts the line, and `rename` and `edit` may change a file on its way. */
export async function serve() {
  const host = { isDown: false, rename: (name) => name, edit: (name, body) => body };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const name = request.url
      .match(/^\/some\/assets\/(.*)$/)?.[1]
      .replace(/\?.*/, "")
      .replace(/^$/, "index.html");
    response.setHeader("Content-Type", types[extname(name ?? "")] ?? "text/plain");
    readFile(new URL(host.rename(name ?? "missing"), site)).then(
      (body) => response.end(host.edit(name, body)),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/some/assets/`;
  return Object.assign(host, {
    address,
    close: () => (server.close(), server.closeAllConnections()),
  });
}

export async function launch() {
  const [host, browser] = await Promise.all([serve(), launchChromium()]);
  return { browser, address: host.address, close: () => (host.close(), browser.close()) };
}

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Gives a `test` whose page must stay free of errors, and ask nothing of any other host. */
export function pageTests() {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());
  return (name, hash, body, { prepare, ...options } = {}) =>
    test(name, { timeout: 240_000 }, async () => {
      const host = await serve();
      const context = await browser.newContext({ serviceWorkers: "block", ...options });
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on(
        "request",
        (request) =>
          request.url().includes(new URL(host.address).host) || faults.push(request.url()),
      );
      context.on("dialog", (dialog) => dialog.accept());
      context.setDefaultTimeout(20_000);
      try {
        const page = await context.newPage();
        await prepare?.(page, host);
        await page.goto(host.address + hash);
        await settled(page);
        await body(page, host);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
        host.close();
      }
    });
}

export const settled = (page) =>
  page.locator('#results[aria-busy="false"]').waitFor({ state: "attached" });
export const text = async (page, selector) => (
  await settled(page),
  page.locator(selector).textContent()
);
export const words = async (page, list = "#words") => (
  await settled(page),
  page.locator(`${list} .word`).allTextContents()
);
export const tile = (page, index) => page.locator(".tile").nth(index);
export const hash = (page) => new URL(page.url()).hash;
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
export const at = (time) => ({ prepare: (page) => page.clock.install({ time: new Date(time) }) });

export async function claim(page, word, verdict = "+") {
  await page.fill("#play-word", word);
  await page.keyboard.press("Enter");
  await page.locator("#verdict", { hasText: verdict }).waitFor();
}

/** The board of the game that is on the screen. */
export const gameBoard = (page) =>
  Buffer.from(/game=(.*)/.exec(hash(page))[1], "base64url").toString();

export const challengeOn = (board, more = "&seconds=0&beat=4") =>
  `#v=2&size=4x4&mode=play&rules=classic${more}&game=${Buffer.from(board).toString("base64url")}`;

/** Another tab of the same browser. */
export async function newTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await settled(other);
  return other;
}

/** Back and Forward take a moment to begin. */
export async function travel(page, way) {
  await page.evaluate(
    (steps) =>
      new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        history.go(steps);
      }),
    way === "back" ? -1 : 1,
  );
  await settled(page);
}

export async function compose(page, steps, result) {
  const session = await page.context().newCDPSession(page);
  for (const text of steps) {
    const end = text.length;
    await session.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  if (result !== undefined) await session.send("Input.insertText", { text: result });
  await session.detach();
}

/** A hole is ".", and a tile that is not filled in is "_". */
export async function tiles(page) {
  await settled(page);
  const labels = (all) =>
    all.map((drawn) => drawn.firstChild.textContent || (drawn.matches(".hole") ? "." : "_"));
  return (await page.locator(".tile").evaluateAll(labels)).join(" ");
}

/** A new visit, since a change of the hash alone is none. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await settled(page);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * One finger, with the browser's real touch events. A drag rests at its end, or else it is a fling,
 * and Chromium swallows the next tap.
 */
export async function swipe(
  page,
  points,
  millisecondsEach = 0,
  { rests = points.length > 1 } = {},
) {
  const session = await page.context().newCDPSession(page);
  for (const [i, point] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: i === 0 ? "touchStart" : "touchMove",
      touchPoints: [point],
    });
    await new Promise((resolve) => setTimeout(resolve, millisecondsEach));
  }
  if (rests) await new Promise((resolve) => setTimeout(resolve, 120));
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function loadList(page, name, bytes) {
  await page.setInputFiles("#list-file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(bytes),
  });
  await settled(page);
}

/** The board and the settings that the page shows. */
export async function viewOf(page) {
  await settled(page);
  const valueOf = (id, property = "value") =>
    page.evaluate(([id, property]) => document.getElementById(id)?.[property], [id, property]);
  const tiles = await page.locator(".tile").evaluateAll((all) =>
    all.map((tile) => ({
      label: tile.querySelector(".letters").textContent || ".",
      picked: tile.classList.contains("picked"),
    })),
  );
  return {
    columns: Number(await valueOf("columns")),
    tiles: tiles.map(({ label }) => label).join(" "),
    pickedTile: tiles.findIndex(({ picked }) => picked),
    rules: await valueOf("rules"),
    language: await valueOf("language"),
    vocabulary: await valueOf("vocabulary"),
    minLength: await valueOf("min-length"),
    wrap: await valueOf("wrap", "checked"),
    diagonals: await valueOf("diagonals", "checked"),
  };
}
