// The second module, which reads pictures. The engine's own refuses them.

import { disk } from "boggle-engine/internal/system";
import type { Call } from "./call.js";
import { BoggleError } from "./error.js";
import { Instance } from "./instance.js";
import { hasSimd } from "./simd.js";
import { providedData } from "./system/data.js";

export const readerFile = "reader.wasm";

let compiled: WebAssembly.Module | undefined;

function refusal(code: string, text: string, ...given: string[]): BoggleError {
  const detail = {
    code,
    cause: text,
    text,
    kind: "other" as const,
    arguments: given,
    source: "",
    line: 0,
  };
  return new BoggleError(text, "other", undefined, { detail });
}

function compile(): WebAssembly.Module {
  const bytes = providedData(readerFile) ?? disk?.readData(readerFile);
  const module = "boggle-engine/packs/reader";
  if (!bytes)
    throw refusal(
      "needs-import",
      `to read pictures, import "${module}" before Solver.create`,
      module,
    );
  if (!hasSimd())
    throw refusal("needs-simd", "this browser is too old to read pictures; update it");
  return new WebAssembly.Module(bytes as BufferSource);
}

/** Each picture has a copy of the module to itself, whose memory then goes as a whole. */
export function scanWith(call: Call): unknown {
  compiled ??= compile();
  return Instance.startNow(compiled).run("scan", call);
}
