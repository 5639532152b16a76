// Each release's links, daily boards and stored records must open what they opened then. See
// tests/releases/README.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch } from "./browser.js";
import { act, factsOf, setScene } from "./showing.js";

const files = [
  "3efca51/links.json",
  "29874e9/links.json",
  "29874e9/daily.json",
  "29874e9/storage.json",
];

let running;
before(async () => (running = await launch()));
after(() => running.close());

for (const file of files) {
  const scenes = JSON.parse(readFileSync(new URL(`../../tests/releases/${file}`, import.meta.url)));
  assert.ok(scenes.length > 0);
  for (const scene of scenes) {
    test(`${file}: ${scene.name ?? scene.link}`, { timeout: 120_000 }, async (t) => {
      const { timezoneId } = scene;
      const page = await running.browser.newPage({ serviceWorkers: "block", timezoneId });
      t.after(() => page.close());
      page.setDefaultTimeout(20_000);
      page.on("dialog", (dialog) => dialog.accept());
      await setScene(page, running.address, scene);
      for (const { action, opens } of [scene, ...(scene.steps ?? [])]) {
        if (action) await act(page, action);
        assert.deepEqual(await factsOf(page, Object.keys(opens)), opens);
      }
    });
  }
}
