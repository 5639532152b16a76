// JavaScript's values as the JSON of a request. Only the engine knows what each field should hold.

import type { Files } from "./files.js";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Half of a surrogate pair becomes U+FFFD, as it does in a TextEncoder. */
const wellFormed = (json: string) =>
  json.replace(/\\(?:\\|(ud[89a-f]..))/g, (escape, half) => (half ? "\uFFFD" : escape));

/** A string is refused, since its letters would pass for the items. */
export function listOf(items: unknown, name: string): unknown[] {
  if (isObject(items) && Symbol.iterator in items && !ArrayBuffer.isView(items))
    return Array.from(items as Iterable<unknown>);
  throw new TypeError(`${name}: expected an array, but found ${typeof items}`);
}

export function membersOf(map: unknown, name: string): [string, unknown][] {
  if (map instanceof Map) return Array.from(map, ([key, held]) => [String(key), held]);
  if (isObject(map) && !Array.isArray(map)) return Object.entries(map);
  throw new TypeError(`${name}: expected an object of names and values`);
}

function fileOf(value: object): Uint8Array | Blob | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return value instanceof Blob ? value : undefined;
}

/** `title` is what messages call the value. */
function written(value: unknown, title: string, files: Files): string {
  if (value === undefined || value === null) return "null";
  if (typeof value === "string" || typeof value === "boolean") return JSON.stringify(value);
  if (typeof value === "number") return Number.isFinite(value) ? `${value}` : `"${value}"`;
  if (typeof value === "bigint") return `"${value}"`;
  if (!isObject(value)) throw new TypeError(`${title}: expected data, but found ${typeof value}`);

  const file = fileOf(value);
  if (file) return JSON.stringify({ file: files.add(file, (file as Partial<File>).name ?? title) });
  if (Symbol.iterator in value && !(value instanceof Map)) {
    const items = Array.from(value as Iterable<unknown>);
    if (items.every((item) => typeof item === "string")) return JSON.stringify(items);
    const titleAt = (index: number) => (index === 0 ? title : `${title} (${index + 1})`);
    return `[${items.map((item, index) => written(item, titleAt(index), files)).join()}]`;
  }
  const members = membersOf(value, title).map(
    ([name, held]) => `${JSON.stringify(name)}:${written(held, `<${name}>`, files)}`,
  );
  return `{${members.join()}}`;
}

/** Any iterable is a list, a Map keeps its order, and bytes go into `files`. */
export const jsonOf = (request: object, files: Files) => wellFormed(written(request, "", files));
