// The built site, served under a sub-path, and Chromium to look at it.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const site = new URL("../../build-web/site/", import.meta.url);
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const launchChromium = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });

export async function launch() {
  const server = createServer((request, response) => {
    const name = request.url.match(/^\/some\/path\/(.*)$/)?.[1].replace(/^$/, "index.html");
    readFile(new URL(name ?? "missing", site)).then(
      (body) => response.setHeader("Content-Type", types[extname(name)] ?? "text/plain").end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launchChromium();
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, close, address: `http://127.0.0.1:${server.address().port}/some/path/` };
}

export const settled = (page) => page.locator('#results[aria-busy="false"]').waitFor();

/** The board and the settings that the page shows. */
export async function viewOf(page) {
  await settled(page);
  const tiles = await page
    .locator(".tile")
    .evaluateAll((all) =>
      all.map((tile) => ({ label: tile.value || ".", picked: tile.classList.contains("picked") })),
    );
  return {
    columns: Number(await page.inputValue("#columns")),
    tiles: tiles.map(({ label }) => label).join(" "),
    pickedTile: tiles.findIndex(({ picked }) => picked),
    rules: await page.inputValue("#rules"),
    language: await page.inputValue("#language"),
    vocabulary: await page.inputValue("#vocabulary"),
    minLength: await page.inputValue("#min-length"),
    wrap: await page.isChecked("#wrap"),
    diagonals: await page.isChecked("#diagonals"),
  };
}
