// axe-core finds nothing serious in any mode, at either size and in either colour scheme.

import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTests, phone, settled, tile } from "./browser.js";

const onPage = pageTests();

async function audit(page, where) {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${where}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
    where,
  );
}

async function tour(page) {
  for (const name of ["size", "rule", "word"]) await page.click(`#${name}-options summary`);
  await tile(page, 0).click();
  await page.locator("#words .word").first().click();
  await audit(page, "solve");
  await page.click("#to-judge");
  await page.locator(".player textarea").first().fill("set zzz");
  await page.click("#next-round");
  await audit(page, "judge");
  await page.click("#to-make");
  await page.fill("#make-words", "comet año");
  await audit(page, "order");
  await page.click("#order .primary");
  await audit(page, "make");
  await page.click("#to-play");
  await audit(page, "lobby");
  await page.click("#daily");
  await page.click("#hint");
  await audit(page, "playing");
  await page.click("#finish");
  await page.click("#share");
  await audit(page, "over");
  await page.click("#again");
  await page.click("#to-history");
  await page.click("#your-data summary");
  await audit(page, "history");
  await page.click("#to-make");
  await page.click("#new-set");
  await page.selectOption("#make-kind", "search");
  await page.fill("#make-words", "comet, black hole");
  await page.click("#order .primary");
  await audit(page, "word search");
  await page.click("#try");
  await page.locator("#hunt-title").waitFor();
  await page.click("#hint");
  await audit(page, "hunting");
}

const link = "#rules=ruzzle&hints=tiles&board=[s:dl][t:tl]/[e:dw][a:tw]";
onPage("light, on a phone", link, tour, { ...phone, colorScheme: "light" });
onPage("dark, on a desktop", link, tour, { colorScheme: "dark" });
onPage("in German, at 320 px", link, tour, {
  ...phone,
  viewport: { width: 320, height: 568 },
  locale: "de",
});
