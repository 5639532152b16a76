// Keeps one whole version of the page for use offline. A visit asks the network first, so it gets the
// newest at once.

import { hasSimd } from "../../bindings/npm/src/simd";

declare const self: ServiceWorkerGlobalScope;
/** vite.config.ts puts these before this file's code. */
declare const version: string;
declare const files: string[];

const family = `boggle ${self.registration.scope} `;
const patienceMilliseconds = 3000;

/** Of a pack, the reader of pictures or other data. Each is kept once the page has needed it. */
const nameOfData = (file: string) => /\/data-([\w-]+)\.[^/]*$/.exec(file)?.[1];

async function keptData(): Promise<(string | undefined)[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => nameOfData(url));
}

async function keepData(name: string): Promise<void> {
  const own = await caches.open(family + version);
  const file = files.find((one) => nameOfData(one) === name);
  if (file && !(await own.match(file))) await own.add(file);
}

async function install(): Promise<void> {
  const kept = [undefined, ...(await keptData())];
  const wanted = files.filter((file) =>
    file.endsWith(".wasm") ? file.includes("simd") === hasSimd() : kept.includes(nameOfData(file)),
  );
  // Only the assets have their contents in their names.
  const requests = ["./", ...wanted].map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" }),
  );
  await (await caches.open(family + version)).addAll(requests);
  await self.skipWaiting();
}

/** The version before stays, since a page that is still open may need its files. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== family + version,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(files);
}

async function answer(request: Request): Promise<Response> {
  const options = { ignoreSearch: true, ignoreVary: true };
  if (request.url.startsWith(`${self.registration.scope}assets/`))
    return (await caches.match(request, options)) ?? fetch(request);
  const own = await caches.open(family + version);
  const kept = await own.match(request.url.replace(/index\.html([?#].*)?$/, ""), options);
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([
    fresh,
    new Promise<Response>((resolve) => setTimeout(resolve, patienceMilliseconds, kept)),
  ]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepData(String(event.data))));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope))
    event.respondWith(answer(event.request));
});
