// Links, whole and damaged.

import assert from "node:assert/strict";
import { hash, pageTests, settled, text, tile, tiles, viewOf, visit, words } from "./browser.js";

const onPage = pageTests();

const everything =
  "#v=3&size=2x3&rules=party&edition=1&vocabulary=standard&min-length=2&wrap=1&no-diagonals=1&through=1,3&board=q%5Bq%5D%5Bth%5D/%3F%5Ba%7Ce%5D%2E";

onPage("a link reopens its view, and is written the same again", everything, async (page) => {
  assert.equal(await tiles(page), "Qu Q Th ? A|E .");
  assert.equal(hash(page), everything);
  assert.match(await text(page, "#totals"), /^0 of \d+ words/);
});

onPage(
  "a link keeps its edition, and an old one gets the newest",
  "#board=col/ruo&vocabulary=common",
  async (page, host) => {
    assert.ok((await words(page)).includes("colour"));
    await visit(page, page.url().replace("edition=3", "edition=1"));
    assert.ok(!(await words(page)).includes("colour"));
    await visit(page, `${host.address}#board=ab/cd&edition=4&rules=<b>x</b>&later=1`);
    assert.equal(
      await text(page, "#board-message"),
      "Ignored in the link: edition=4.Ignored in the link: rules=<b>x</b>.",
    );
  },
);

onPage("what mail and chat add to a link is taken off", "", async (page, host) => {
  for (const link of [
    "#board=ca/t.&amp;rules=party&amp;wrap=1",
    "#board=ca/t.&rules=party&wrap=1).",
    "#rules=party&wrap=1&board=ca/t..",
    "#rules=party&wrap=1&size=2x2&board=ca/t.)",
  ]) {
    await visit(page, host.address + link);
    const view = await viewOf(page);
    assert.deepEqual(
      [view.tiles, view.rules, view.wrap, await text(page, "#board-message")],
      ["C A T .", "party", true, ""],
    );
  }
});

onPage(
  "a link that is cut short says so, and stays to be mended",
  "#board=pers/latg/sine/ters",
  async (page, host) => {
    const whole = hash(page);
    for (const cut of [1, 5, 11, 19, 28, 45]) {
      await visit(page, host.address + whole.slice(0, -cut));
      assert.match(await text(page, "#board-message"), /cut short/, String(cut));
      assert.equal(hash(page), whole.slice(0, -cut));
    }
    await visit(page, `${host.address}#board=qi/t`);
    assert.deepEqual([await page.inputValue("#board-text"), await words(page)], ["qi/t", []]);
    await page.locator("#board-text").press("End");
    await page.keyboard.type("e");
    assert.equal(await tiles(page), "Qu I T E");
  },
);

onPage(
  "it solves even if the address cannot be changed",
  "#board=qi/te",
  async (page) => {
    await tile(page, 0).click();
    await page.keyboard.type("ca");
    assert.ok((await words(page)).includes("cate"));
  },
  {
    prepare: (page) =>
      page.addInitScript(() => {
        history.pushState = history.replaceState = () => {
          throw new DOMException("too many", "SecurityError");
        };
      }),
  },
);

onPage(
  "the engine's errors are in the page's words",
  "#board=ab/cd&rules=ruzzle&language=sv",
  async (page, host) => {
    assert.match(await text(page, "#board-message"), /no letter values for this language/);
    await page.goto(`${host.address}#board=a%00/cd`);
    await page.waitForTimeout(100);
    await settled(page);
    assert.doesNotMatch(await text(page, "#board-message"), /NUL|option|--|^$/);
  },
);

onPage(
  "a link with ? for # opens, and one that says nothing is told of",
  "",
  async (page, host) => {
    await visit(page, `${host.address}index.html?board=ca/ts`);
    assert.equal(await tiles(page), "C A T S");
    assert.equal(new URL(page.url()).search, "");
    await visit(page, `${host.address}#catsanddogs`);
    assert.equal(await text(page, "#board-message"), "Ignored in the link: #catsanddogs.");
  },
);
