import { Call } from "./call.js";
import { withInstance } from "./module.js";
import type { ModuleOptions } from "./options.js";
import type { About } from "./results.js";

export function about({ module }: ModuleOptions = {}): Promise<About> {
  return withInstance(module, (instance) => instance.run("about", new Call([])) as About);
}
