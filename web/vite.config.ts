import { defineConfig } from "vite";

const built = (path: string) =>
  decodeURIComponent(new URL(`../build-web/${path}`, import.meta.url).pathname);

export default defineConfig({
  base: "./", // So that the page works under any sub-path.
  resolve: { alias: { "#engine": built("engine.js") } },
  worker: { format: "es" },
  build: { outDir: built("site"), emptyOutDir: true, target: "es2022", modulePreload: false },
});
