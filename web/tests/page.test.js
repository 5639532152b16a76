import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, settled, site } from "./browser.js";

let running;
before(async () => (running = await launch()));
after(() => running.close());

// Each page must stay free of errors, and ask nothing of any other host.
function onPage(name, hash, body, options = {}) {
  test(name, async () => {
    const page = await running.browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(running.address) || faults.push(request.url()),
    );
    await page.goto(running.address + hash);
    await settled(page);
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const text = async (page, selector) => (await settled(page), page.locator(selector).textContent());
const words = async (page) => (await settled(page), page.locator(".word").allTextContents());
const tiles = async (page) => (
  await settled(page),
  page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.value).join(" "))
);
const hash = (page) => new URL(page.url()).hash;
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
const quit = "#board=qi/te&vocabulary=common";

onPage("opens on a rolled board, solved", "", async (page) => {
  assert.match(hash(page), /^#board=([a-z]{4}\/){3}[a-z]{4}&rules=classic$/);
  assert.match(await text(page, "#totals"), /\d+ words? · [\d,]+ points?/);
});

onPage("typing moves on, and q becomes Qu", "#board=xx/xx&vocabulary=common", async (page) => {
  await page.locator(".tile").first().click();
  await page.keyboard.type("qite");
  assert.equal(await tiles(page), "Qu I T E");
  assert.deepEqual(await words(page), ["quiet", "quite", "quit", "tie"]);
  await page.locator(".tile").first().focus();
  await page.keyboard.type("[th]?.7");
  assert.equal(await tiles(page), "Th ?  E");
  assert.match(await text(page, "#board-message"), /“7” is no tile/);
  assert.ok((await words(page)).includes("them"));
});

onPage("reads pasted boards, and says what is wrong with them", quit, async (page) => {
  const paste = (board) =>
    page
      .locator(".tile")
      .first()
      .evaluate((tile, pasted) => {
        const clipboardData = new globalThis.DataTransfer();
        clipboardData.setData("text", pasted);
        tile.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData }));
      }, board);
  await paste("Round 1:\r\nc,a,Qu\r\nt,s,É");
  assert.equal(await tiles(page), "C A Qu T S E");
  await paste("abc/ab");
  assert.equal(await text(page, "#board-message"), "Row 2 has 2 tiles, but row 1 has 3");
  assert.ok((await words(page)).includes("cats"));
  await paste("abcde");
  assert.match(await text(page, "#board-message"), /^5 tiles make no square. Put \/ [^-]*$/);
});

onPage("links to the notices of all that it ships", quit, async (page) => {
  const name = await page.locator("footer a", { hasText: "Licences" }).getAttribute("href");
  const notices = readFileSync(new URL(name, site), "utf8");
  for (const holder of [
    /Kevin Atkinson/,
    /Niels Lohmann/,
    /Emscripten/,
    /Rich Felker/,
    /Apache License/,
  ])
    assert.match(notices, holder);
});

onPage("pointing or tabbing draws a route, and a tile picks its words", quit, async (page) => {
  await page.locator(".word", { hasText: "quite" }).hover();
  assert.equal(await page.locator(".arrow").count(), 3);
  await page.locator("#check").focus();
  await page.keyboard.press("Tab");
  assert.match(await text(page, "#spoken-route"), /row 1 column 1, row 1 column 2, row 2 column 2/);
  await page.locator(".tile").last().click();
  assert.deepEqual(await words(page), ["quiet", "quite", "tie"]);
  assert.match(hash(page), /&through=2,2$/);
});

onPage("checks a word", quit, async (page) => {
  for (const [word, reason] of Object.entries({
    Quite: /Ok, 2 points/,
    it: /3 letters/,
    tiq: /dictionary/,
    cat: /on the board/,
    tee: /Reuses a tile/,
  })) {
    await page.fill("#check", word);
    assert.match(await text(page, "#check-message"), reason);
  }
});

onPage("rolls to order, at any size", "", async (page) => {
  await unfold(page, "Size");
  await page.fill("#rows", "3");
  await page.fill("#min-words", "77");
  await page.fill("#max-words", "77");
  await page.click("#roll");
  assert.match(await text(page, "#totals"), /^77 words/);
  assert.equal(await page.locator(".tile").count(), 12);
  await page.fill("#max-words", "5");
  await page.click("#roll");
  assert.match(await text(page, "#roll-message"), /above the maximum/);
});

onPage("loads a list, whose text stays text", "#board=co/te&language=fr", async (page) => {
  await unfold(page, "Words");
  const load = async (list, line) => {
    await page.setInputFiles("#list-file", {
      name: "list.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(list),
    });
    await page.locator(`${line}:not(:empty)`).waitFor();
  };
  await load("cote\ncôte\n<img src=x>", "#list-message");
  assert.deepEqual(await words(page), ["cote / côte"]);
  assert.match(await text(page, "#list-message"), /<img src=x>/);
  await load(gzipSync('["toc"]'), "#list-message:has-text('JSON')");
  assert.deepEqual(await words(page), ["toc"]);
  await load("\0\0", "#file-message");
  assert.match(await text(page, "#file-message"), /binary/);
});

const everything =
  "#board=q%5Bq%5D%5Bth%5D/%3F.%5Ba%7Ce%5D&rules=party&vocabulary=standard&min-length=2&wrap=1&no-diagonals=1&through=1,3";
onPage("a link reopens its view, and is written the same again", everything, async (page) => {
  assert.equal(await tiles(page), "Qu Q Th ?  A|E");
  assert.equal(hash(page), everything);
  assert.equal(await page.inputValue("#rules"), "party");
  assert.ok(await page.isChecked("#wrap"));
  assert.ok(!(await page.isChecked("#diagonals")));
  assert.ok((await words(page)).includes("the"));
});

onPage("a link's text stays text", "#board=ab/cd&rules=<b>x</b>&later=1", async (page) => {
  assert.equal(await text(page, "#board-message"), "Ignored in the link: rules=<b>x</b>");
  assert.equal(await tiles(page), "A B C D");
});

onPage("the next keystroke cancels a hard board", quit, async (page) => {
  await unfold(page, "Words");
  await page.selectOption("#vocabulary", "all");
  await unfold(page, "Size");
  const stopped = page.workers()[0].waitForEvent("close");
  await page.fill("#board-text", "?".repeat(144));
  await page.waitForURL(/(%3F){12}/);
  await page.waitForTimeout(200);
  await page.fill("#board-text", "ca/ts");
  await stopped;
  assert.ok((await words(page)).includes("cats"));
});

onPage(
  "fits a phone",
  "#board=ligdr/manes/ietil/dsrac/sepes",
  async (page) => {
    for (const name of ["Size", "Rules", "Words"]) await unfold(page, name);
    assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), 360);
    await page.locator(".word").last().tap();
    assert.ok((await page.locator("#tray").boundingBox()).y >= 0, "the board stays in view");
    assert.ok((await page.locator(".arrow").count()) > 0);
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true },
);

// The files that a visit fetches, in a browser with or without SIMD.
async function filesFetched(hasSimd) {
  const context = await running.browser.newContext();
  const files = [];
  context.on("request", (request) => files.push(request.url().slice(running.address.length)));
  await context.route(/worker-.*\.js$/, async (route) => {
    const script = readFileSync(new URL(route.request().url().slice(running.address.length), site));
    const body = `${hasSimd ? "" : "WebAssembly.validate = () => false;"}${script}`;
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  const page = await context.newPage();
  await page.goto(running.address + quit);
  assert.ok((await words(page)).includes("quite"));
  await context.close();
  return files.map((file) => file.replace(/^(#.*)?$/, "index.html"));
}

for (const hasSimd of [true, false]) {
  test(`${hasSimd ? "with" : "without"} SIMD: one engine, and under 1.5 MB compressed`, async () => {
    const files = await filesFetched(hasSimd);
    const engines = files.filter((file) => file.endsWith(".wasm"));
    assert.deepEqual(
      engines.map((file) => file.includes("simd")),
      [hasSimd],
    );
    const sizes = files.map((file) => gzipSync(readFileSync(new URL(file, site))).length);
    assert.ok(sizes.reduce((a, b) => a + b) < 1.5e6);
  });
}
