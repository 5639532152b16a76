// Installs the service worker, which keeps a copy of the page.

import { byId } from "./dom";

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
  // A worker that takes over tells which files it has. If this page's is not one, the page is old.
  serviceWorker.onmessage = ({ data }: MessageEvent<string[]>) => {
    byId("new-version", HTMLElement).hidden = data.some((file) => script.endsWith(file));
  };
  byId("reload", HTMLElement).onclick = () => location.reload();
  serviceWorker.register("service-worker.js").then(
    // An installed page may stay open for weeks.
    (registration) =>
      addEventListener("focus", () => void registration.update().catch(() => undefined)),
    () => undefined,
  );
}
