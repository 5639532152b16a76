// The two WebAssembly modules, as Node can call them.

import { readFileSync } from "node:fs";

export const built = (path) => new URL(`../../${path}`, import.meta.url);
export const engineNames = ["engine", "engine-simd"];

export async function loadEngine(name) {
  const source = readFileSync(built(`build-web/${name}.js`), "utf8");
  const { default: createEngine } = await import(
    `data:text/javascript,${encodeURIComponent(source)}`
  );
  const engine = await createEngine({
    wasmBinary: readFileSync(built(`build-web/${name}.wasm`)),
    locateFile: (file) => file,
  });
  return {
    call(request, settings = {}) {
      const bytes = Buffer.from(`${JSON.stringify({ ...request, settings })}\0`);
      const pointer = engine._malloc(bytes.length);
      engine.HEAPU8.set(bytes, pointer);
      const answer = engine.UTF8ToString(engine._boggle_call(pointer));
      engine._free(pointer);
      return answer;
    },
    /** An empty one stands for the built-in list. */
    useList(list) {
      const pointer = engine._boggle_list_buffer(list.length);
      engine.HEAPU8.set(list, pointer);
    },
  };
}
