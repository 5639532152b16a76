// What the page ships, keeps and survives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  claim,
  challengeOn,
  loadList,
  pageTests,
  settled,
  site,
  text,
  tile,
  unfold,
  visit,
  words,
} from "./browser.js";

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
    const inFrench = `${host.address}#board=co/et&language=fr`;
    const usesData = async () => {
      await visit(page, inFrench);
      assert.match((await words(page)).join(), /côté/);
      await visit(page, `${host.address}#board=ca/ts`);
      await page.locator(".word", { hasText: "cats" }).click();
      if (!(await page.locator("#wiktionary").count())) await page.click("#define");
      assert.match(await text(page, "#definition"), /feline/);
    };
    await usesData();
    const keptData = async () => {
      const files = await (await caches.open((await caches.keys())[0])).keys();
      return files.filter(({ url }) => url.includes("/data-")).length;
    };
    while ((await page.evaluate(keptData)) < 2) await page.waitForTimeout(100);
    host.isDown = true;
    await usesData();
    await visit(page, `${host.address}#board=ca/ts&language=de`);
    assert.match(await text(page, "#board-message"), /Check your connection/);
    await visit(page, `${host.address}#board=ca/ts`);

    // The new version's script has another name.
    host.isDown = false;
    host.rename = (name) => name.replace("index-new-", "index-");
    host.edit = (name, body) =>
      /html|service-worker/.test(name)
        ? String(body)
            .replaceAll("assets/index-", "assets/index-new-")
            .replace('version = "', 'version = "new')
            .replace("<body>", "<body><h6>New</h6>")
        : body;
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.locator("#new-version").waitFor();
    host.isDown = true;
    await page.click("#reload");
    await page.locator("h6", { hasText: "New" }).waitFor();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await usesData();
  },
  { serviceWorkers: "allow" },
);

onPage(
  "it recovers from a worker that could not start again",
  "#board=qi/te",
  async (page, host) => {
    await unfold(page, "Size");
    await page.fill("#min-words", "1800");
    await page.fill("#board-text", "pers/latg/sine/ters");
    await settled(page);
    await page.click("#roll");
    host.isDown = true;
    await page.click("#stop");
    await tile(page, 0).click();
    assert.match(await text(page, "#board-message"), /Check your connection/);
    assert.deepEqual(await words(page), []);
    host.isDown = false;
    await page.getByRole("button", { name: "Try again" }).click();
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
    assert.match(await text(page, "#page-message"), /your work will be lost/);
    await page.click("#to-play");
    await page.click("#daily");
    await claim(page, "zzzz", "not in the dictionary");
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

onPage(
  "a full store costs only a notice",
  challengeOn("pers/latg/sine/ters"),
  async (page) => {
    await page.click("#start");
    await claim(page, "plates");
    assert.match(await text(page, "#page-message"), /your work will be lost/);
  },
  {
    prepare: (page) =>
      page.addInitScript(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      }),
  },
);

// As format 1 wrote them. They never change.
const stored = {
  game: '{"format":1,"value":{"startedAt":1,"isOver":false,"hints":1,"found":[{"word":"tie","points":1,"path":[[1,0],[0,1],[1,1]],"common":true}],"settings":{"edition":"2","clean":"1"},"board":"qi/te","size":"2x2","seconds":0}}',
  players: '{"format":1,"value":[["North","tie"],["","quiet"]]}',
  daily: '{"format":1,"value":{"found":7}}',
};

onPage("format 1 is taken over once, and its damage is passed over", "", async (page, host) => {
  await page.evaluate((all) => {
    for (const [key, record] of Object.entries(all)) localStorage.setItem(`boggle-${key}`, record);
  }, stored);
  await visit(page, `${host.address}#mode=judge&board=qi/te`);
  assert.equal(await text(page, "#outcome"), "Player 2 wins with 2 points");
  await page.getByLabel("Player 2's words").fill("");
  await page.click("#to-play");
  await claim(page, "quit");
  await page.reload();
  assert.deepEqual(await words(page, "#play-words"), ["quit 1", "tie 1"]);
  await page.click("#to-judge");
  assert.equal(await text(page, "#outcome"), "North wins with 1 point");
  assert.equal(await page.evaluate(() => localStorage.getItem("boggle-game")), stored.game);
  await page.evaluate(
    (text) => localStorage.setItem("boggle-players", text),
    stored.players.replace("tie", "tie quite"),
  );
  await visit(page, `${host.address}#mode=judge&board=qi/te`);
  assert.equal(await text(page, "#outcome"), "North wins with 3 points");
});

onPage("a saved file with unsound values costs only those", quit, async (page, host) => {
  const records = [
    ["habits ", { textLanguage: [5, "constructor"], seconds: [5, 60] }],
    ["evening e", { "players/0": [8e15, "North"], "tiles/0": [5, [["a"], []]] }],
    ["game g", { terms: [5, 7] }],
  ];
  const buffer = Buffer.from(
    JSON.stringify({ format: "boggle-page", version: 1, records, files: [] }),
  );
  await page.setInputFiles("#load-all", { name: "b.json", mimeType: "", buffer });
  await page.locator("#data-message", { hasText: "here too" }).waitFor({ state: "attached" });
  await visit(page, `${host.address}#mode=judge`);
  assert.equal(await page.getByLabel("Player 1's name").inputValue(), "North");
  await page.getByLabel("Player 1's name").fill("South");
  await page.reload();
  assert.equal(await page.getByLabel("Player 1's name").inputValue(), "South");
  await page.click("#to-play");
  assert.equal(await page.inputValue("#timer"), "60");
});

onPage("an address that cannot be opened stays, until it can", "#mode=make", async (page, host) => {
  await page.route("**/worker-*", (route) => route.abort());
  await visit(page, `${host.address}#board=ca/ts`);
  assert.match(await text(page, "#board-message"), /Check your connection/);
  await page.unroute("**/worker-*");
  await page.getByRole("button", { name: "Try again" }).click();
  assert.ok((await words(page)).includes("cats"));
});

onPage("what a later version has stored is left alone", quit, async (page) => {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("boggle-records", 3).onsuccess = ({ target }) =>
          resolve(target.result.close());
      }),
  );
  await page.reload();
  await tile(page, 0).click();
  await page.keyboard.type("b");
  assert.match(await text(page, "#page-message"), /newer version/);
  assert.ok((await words(page)).includes("bite"));
});

onPage(
  "everything goes to another device in one file",
  challengeOn("pers/latg/sine/ters"),
  async (page, host) => {
    await page.click("#start");
    await claim(page, "plates");
    await page.click("#to-judge");
    await page.getByLabel("Player 1's name").fill("North");
    await page.click("#to-make");
    await page.fill("#make-words", "comet");
    await page.click("#order .primary");
    await page.locator("#made").waitFor();
    await visit(page, `${host.address}#board=ca/ts`);
    await loadList(page, "mine.txt", "cats\n");
    await unfold(page, "Your data");
    const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-all")]);
    const whole = readFileSync(await saved.path(), "utf8");

    const device = await page.context().browser().newPage();
    await visit(device, `${host.address}#mode=play`);
    await device.click("#deal");
    await settled(device);
    const outcomes = {
      [whole.slice(0, -9)]: /is damaged/,
      [whole.replace('"version":1', '"version":2')]: /newer version/,
      [whole]: /is loaded/,
    };
    for (const [contents, outcome] of Object.entries(outcomes)) {
      await device.setInputFiles("#load-all", {
        name: "b.json",
        mimeType: "",
        buffer: Buffer.from(contents),
      });
      await device.locator("#data-message", { hasText: outcome }).waitFor({ state: "attached" });
    }
    await visit(device, page.url());
    assert.deepEqual(await words(device), ["cats"]);
    await device.click("#to-judge");
    assert.equal(await device.getByLabel("Player 1's name").inputValue(), "North");
    await device.click("#to-make");
    assert.match(await text(device, "#saved-sets"), /comet1 board/);
    await visit(device, `${host.address}#mode=play&view=lobby`);
    assert.match(await text(device, "#running"), /0 words.*1 word · 3 points/);
    await device.close();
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
    /Jason Miller/,
    /wordfreq/,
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
    `${hasSimd ? "with" : "without"} SIMD: one engine, a script under 100 KB, and under 1.1 MB in all`,
    quit,
    async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      assert.ok((await words(page)).includes("quite"));
      const engines = [...sizes.keys()].filter((file) => file.endsWith(".wasm"));
      assert.deepEqual(
        engines.map((file) => file.includes("simd")),
        [hasSimd],
      );
      assert.ok([...sizes.values()].reduce((a, b) => a + b) < 1.1e6);
      const sizeOf = (kind) =>
        [...sizes].find(([file]) => file.startsWith(`assets/${kind}-`) && file.endsWith(".js"))[1];
      assert.ok(sizeOf("index") + sizeOf("worker") + sizeOf("ru") < 100_000);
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
