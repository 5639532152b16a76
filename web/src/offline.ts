// Installs the service worker, which keeps a copy of the page.

import { signal } from "@preact/signals";

export const hasNewVersion = signal(false);

const asked = new Set<string>();

/** Words and definitions are kept once they have been needed. */
export function keepOffline(names: readonly string[]): void {
  for (const name of names) {
    if (asked.has(name) || !("serviceWorker" in navigator)) continue;
    asked.add(name);
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(name));
  }
}

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
  // A worker that takes over tells which files it has. If this page's is not one, the page is old.
  serviceWorker.onmessage = ({ data }: MessageEvent<string[]>) => {
    hasNewVersion.value = !data.some((file) => script.endsWith(file));
  };
  serviceWorker.register("service-worker.js").then(
    // An installed page may stay open for weeks.
    (registration) =>
      addEventListener("focus", () => void registration.update().catch(() => undefined)),
    () => undefined,
  );
}
