// Finds and compiles the module, and keeps one running copy of it for new solvers.

import { load, loadOwnModule } from "boggle-engine/internal/system";
import { Instance } from "./instance.js";
import type { ModuleOptions } from "./options.js";
import { hasSimd } from "./simd.js";

type Given = ModuleOptions["module"];

async function compile(promised: Given): Promise<WebAssembly.Module> {
  const given = await Promise.resolve(promised);
  const isAddress = typeof given === "string" || given instanceof URL;
  const found = isAddress ? await load(given) : (given ?? (await loadOwnModule(hasSimd())));
  if (found instanceof WebAssembly.Module) return found;
  if (!("arrayBuffer" in found)) return WebAssembly.compile(found as BufferSource);
  const response = found as Response;
  if (response.status >= 400)
    throw new Error(`${response.url} could not be loaded: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

interface Source {
  compiled: Promise<WebAssembly.Module>;
  running?: Promise<Instance>;
}

const byAddress = new Map<string | undefined, Source>();
const byObject = new WeakMap<object, Source>();

/** Calls `use` at once with a copy that takes new solvers. After a failure to load, it tries anew. */
export async function withInstance<Result>(
  given: Given,
  use: (instance: Instance) => Result,
): Promise<Result> {
  const key = given instanceof URL ? given.href : (given ?? undefined);
  const sources = (typeof key === "object" ? byObject : byAddress) as Map<Given, Source>;
  const source = sources.get(key) ?? { compiled: compile(given) };
  sources.set(key, source);
  for (;;) {
    const starting = (source.running ??= source.compiled.then((module) => Instance.start(module)));
    const instance = await starting.catch((error: unknown) => {
      if (sources.get(key) === source) sources.delete(key);
      throw error;
    });
    if (instance.takesNewSolvers) return use(instance);
    if (source.running === starting) source.running = undefined;
  }
}
