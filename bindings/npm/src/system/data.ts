// The packs and the other data. The engine reads one in mid-call, so it must be at hand by then.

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

/** English needs no import of the user's. */
async function provideEnglish(name: string): Promise<void> {
  if (name === "en-3.pack") provide(name, (await import("./packed-en-3.js")).default);
  if (name === "en-1.pack") provide(name, (await import("./packed-en-1.js")).default);
}

/** Makes a file ready for the engine, and returns whether there is one to be had. */
export async function prepareData(name: string): Promise<boolean> {
  await provideEnglish(name);
  const held = provided.get(name);
  if (typeof held === "string") {
    const unpacking = unpackedText(held, name).then((bytes) => void provided.set(name, bytes));
    provided.set(name, unpacking);
  }
  await provided.get(name);
  return held !== undefined;
}
