// What stored data must look like. It may be damaged, or come from a stranger's file.

import * as v from "valibot";
import { changed, patterns } from "../settings/settings";

/** A damaged value costs only itself. */
export const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

/** An item is checked only once, however often its record changes. */
export function collection<Schema extends v.GenericSchema>(schema: Schema) {
  const checked = new WeakMap<object, v.SafeParseResult<Schema>>();
  const check = (value: unknown) => {
    if (typeof value !== "object" || value === null) return v.safeParse(schema, value);
    const result = checked.get(value) ?? v.safeParse(schema, value);
    checked.set(value, result);
    return result;
  };
  return v.pipe(
    v.optional(v.unknown(), null),
    v.transform((items): ReadonlyMap<string, v.InferOutput<Schema>> => {
      const all = items instanceof Map ? Array.from(items as Map<string, unknown>) : [];
      return new Map(
        all.flatMap(([key, value]) => {
          const { success, output } = check(value);
          return success ? [[key, output] as const] : [];
        }),
      );
    }),
  );
}

export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => Date.parse(text) > 0),
);
export const words = v.array(v.string());
export const path = v.array(v.tuple([whole, whole]));

export const settings = v.pipe(
  v.record(v.string(), v.string()),
  v.transform((all) => {
    const isSound = ([name, value]: [string, string]) =>
      Object.hasOwn(patterns, name) && patterns[name]?.test(value);
    return changed(Object.fromEntries(Object.entries(all).filter(isSound)));
  }),
);

export const tiles = v.pipe(
  v.array(v.pipe(words, v.nonEmpty(), v.readonly())),
  v.nonEmpty(),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
  v.readonly(),
);

/** By their keys. */
export const records = v.array(
  v.tuple([v.string(), v.record(v.string(), v.tuple([v.number(), v.unknown()]))]),
);
