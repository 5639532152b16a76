// What the page ships, keeps and survives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadList, pageTests, settled, site, text, tile, unfold, visit, words } from "./browser.js";

const onPage = pageTests();

const quit = "#board=qi/te&vocabulary=common";

onPage(
  "it works offline, can be installed, and picks up a new version",
  quit,
  async (page, host) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    host.isDown = true;
    await visit(page, `${host.address}#board=ca/ts`);
    assert.ok((await words(page)).includes("cats"));

    // The new version's script has another name.
    host.isDown = false;
    host.rename = (name) => name.replace("index-new-", "index-");
    host.edit = (name, body) =>
      /html|service-worker/.test(name)
        ? String(body)
            .replaceAll("assets/index-", "assets/index-new-")
            .replace('version = "', 'version = "new')
            .replace("<h1>", "<h1>New ")
        : body;
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.locator("#new-version").waitFor();
    host.isDown = true;
    await page.click("#reload");
    await page.locator("h1", { hasText: "New" }).waitFor();
    assert.ok((await words(page)).includes("cats"));
  },
  { serviceWorkers: "allow" },
);

onPage(
  "it recovers from a worker that could not start again",
  "#board=qi/te",
  async (page, host) => {
    await unfold(page, "Size");
    await page.fill("#min-words", "5000");
    await page.fill("#board-text", "pers/latg/sine/ters");
    await settled(page);
    await page.click("#roll");
    host.isDown = true;
    await page.click("#stop");
    assert.match(await text(page, "#board-message"), /Check your connection/);
    assert.deepEqual(await words(page), []);
    host.isDown = false;
    await tile(page, 0).click();
    assert.ok((await words(page)).includes("plastering"));
  },
);

onPage(
  "a forbidden store costs only a notice",
  quit,
  async (page) => {
    await unfold(page, "Words");
    await loadList(page, "mine.txt", "quit\n");
    assert.deepEqual(await words(page), ["quit"]);
    assert.match(await text(page, "#page-message"), /your word list will be lost/);
    await page.click("#to-play");
    await page.click("#daily");
    await page.fill("#play-word", "zzzz");
    await page.keyboard.press("Enter");
    await page.locator("#verdict", { hasText: "not in the dictionary" }).waitFor();
    assert.match(await text(page, "#page-message"), /this game will be lost/);
  },
  {
    prepare: (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException("denied", "SecurityError");
        };
        for (const name of ["localStorage", "indexedDB"])
          Object.defineProperty(window, name, { get });
      }),
  },
);

// As format 1 wrote them. They never change.
const stored = {
  game: '{"format":1,"value":{"startedAt":1,"isOver":false,"hints":1,"found":[{"word":"tie","points":1,"path":[[1,0],[0,1],[1,1]],"common":true}],"settings":{"edition":"2","clean":"1"},"board":"qi/te","size":"2x2","seconds":0}}',
  players: '{"format":1,"value":[["North","tie"],["","quiet"]]}',
  streak: '{"format":1,"value":{"day":"2999-01-01","days":7}}',
  daily: '{"format":1,"value":{"found":7}}',
};

onPage(
  "format 1 opens, damage is passed over, and a later format is left alone",
  "",
  async (page, host) => {
    const store = (records) =>
      page.evaluate(
        (all) =>
          Object.entries(all).forEach(([key, record]) =>
            localStorage.setItem(`boggle-${key}`, record),
          ),
        records,
      );
    await store(stored);
    await visit(page, `${host.address}#mode=judge&board=qi/te`);
    assert.equal(await text(page, "#outcome"), "Player 2 wins with 2 points");
    await page.click("#to-play");
    assert.deepEqual(await words(page, "#play-words"), ["tie 1"]);
    await store({ game: '{"format":2}' });
    await page.click("#finish");
    await page.click("#again");
    assert.match(await text(page, "#daily-note"), /streak is 7 days/);
    assert.equal(await page.evaluate(() => localStorage.getItem("boggle-game")), '{"format":2}');
  },
);

onPage("it tells an old browser so, and links to all its notices", quit, async (page) => {
  const notices = readFileSync(
    new URL(await page.getByText("Licences").getAttribute("href"), site),
    "utf8",
  );
  for (const holder of [
    /Kevin Atkinson/,
    /Niels Lohmann/,
    /Emscripten/,
    /Rich Felker/,
    /Apache License/,
  ])
    assert.match(notices, holder);
  assert.equal(await page.locator("#too-old").count(), 0);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  await page.getByText("Safari 16.4").waitFor();
});

for (const hasSimd of [true, false]) {
  const sizes = new Map();
  onPage(
    `${hasSimd ? "with" : "without"} SIMD: one engine, and under 1.5 MB compressed`,
    quit,
    async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      assert.ok((await words(page)).includes("quite"));
      const engines = [...sizes.keys()].filter((file) => file.endsWith(".wasm"));
      assert.deepEqual(
        engines.map((file) => file.includes("simd")),
        [hasSimd],
      );
      assert.ok([...sizes.values()].reduce((a, b) => a + b) < 1.5e6);
    },
    {
      serviceWorkers: "allow",
      prepare(page, host) {
        host.edit = (name, body) => {
          sizes.set(name, gzipSync(body).length);
          return hasSimd || !name.includes("worker")
            ? body
            : `WebAssembly.validate = () => false;${body}`;
        };
      },
    },
  );
}
