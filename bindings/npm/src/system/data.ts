// The packs and the definitions. The engine reads one in mid-call, so it must be at hand by then.

import { unpacked } from "../gzip.js";

/** By file name: as gzip in base 64, until it is unpacked. */
const provided = new Map<string, string | Promise<void> | Uint8Array>();

/** Each module of boggle-engine/packs calls this when it is imported. */
export function provide(name: string, packed: string): void {
  if (!provided.has(name)) provided.set(name, packed);
}

export function providedData(name: string): Uint8Array | undefined {
  const held = provided.get(name);
  return held instanceof Uint8Array ? held : undefined;
}

export function unpackedText(packed: string, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unpacked(new Blob([bytes]), name);
}

export async function unpackProvided(): Promise<void> {
  for (const [name, held] of provided) {
    if (typeof held === "string")
      provided.set(
        name,
        unpackedText(held, name).then((bytes) => void provided.set(name, bytes)),
      );
    await provided.get(name);
  }
}

/** English needs no import of the user's. Returns false for any other file. */
export async function fetchEnglish(name: string): Promise<boolean> {
  if (name === "en-3.pack") provide(name, (await import("./packed-en-3.js")).default);
  if (name === "en-1.pack") provide(name, (await import("./packed-en-1.js")).default);
  await unpackProvided();
  return name.startsWith("en-") && provided.has(name);
}
