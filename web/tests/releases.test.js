// Each release's links must open what they opened then. See tests/releases/README.md.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, viewOf } from "./browser.js";

const releases = new URL("../../tests/releases/", import.meta.url);
const links = readdirSync(releases)
  .map((release) => new URL(`${release}/links.json`, releases))
  .filter(existsSync)
  .flatMap((file) => JSON.parse(readFileSync(file, "utf8")));
assert.ok(links.length > 0);

let running;
before(async () => (running = await launch()));
after(() => running.close());

for (const { link, opens } of links) {
  test(`the link ${link}`, async () => {
    const page = await running.browser.newPage();
    await page.goto(running.address + link);
    assert.deepEqual(await viewOf(page), opens);
    await page.close();
  });
}
