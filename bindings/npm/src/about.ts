import { Call } from "./call.js";
import { Instance } from "./instance.js";

export interface About {
  version: string;
  /** The search code in use: "wasm-simd" or "portable". */
  vectorPath: string;
  /** What these options may be. */
  choices: Record<"rules" | "language" | "vocabulary" | "dice", string[]>;
}

export function about(): Promise<About> {
  return Instance.withRoom((instance) => ({
    version: instance.text("boggle_version"),
    vectorPath: instance.text("boggle_vector_path"),
    choices: new Call(instance).do((call) => call.json("boggle_choices") as About["choices"]),
  }));
}
