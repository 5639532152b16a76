// What the user has made, as records that two tabs or two devices can change at once. Each field has
// the time of its last change, and the later one wins, so copies merge in any order to the same result.

export type Field = readonly [time: number, value: unknown];
/** A field called "words/tea" is the item "tea" of the collection "words". Null is no value. */
export type Fields = Readonly<Record<string, Field>>;

/** A Map stands for a collection, and has only the items that change. */
export type Changes<Values> = {
  [Name in keyof Values]?: Values[Name] extends ReadonlyMap<string, infer Item>
    ? ReadonlyMap<string, Item | null>
    : Values[Name] | null;
};

export const item = <Value>(key: string, value: Value) => new Map([[key, value]]);

const isLater = ([time, value]: Field, old: Field | undefined) =>
  !old || time > old[0] || (time === old[0] && JSON.stringify(value) > JSON.stringify(old[1]));

/** `ours` itself, if the others have nothing new. */
export function merged(ours: Fields, others: Fields): Fields {
  const news = Object.entries(others).filter(([name, field]) =>
    isLater(field, Object.hasOwn(ours, name) ? ours[name] : undefined),
  );
  return news.length > 0 ? { ...ours, ...Object.fromEntries(news) } : ours;
}

export const isRemoved = (fields: Fields) => fields.isRemoved?.[1] === true;

/** Of a record that was removed, only that fact is kept. */
export const pruned = (fields: Fields): Fields =>
  fields.isRemoved && isRemoved(fields) ? { isRemoved: fields.isRemoved } : fields;

export const lastChangeOf = (fields: Fields) =>
  Object.values(fields).reduce((last, [time]) => Math.max(last, time), 0);

/** Items follow each other in time, so that a collection keeps their order. */
export function fieldsFor(changes: object, time: number): Fields {
  const fields = Object.entries(changes).flatMap(([name, value]: [string, unknown]) =>
    value instanceof Map
      ? Array.from(value as Map<string, unknown>, ([key, one], index): [string, Field] => [
          `${name}/${key}`,
          [time + index, one],
        ])
      : value === undefined
        ? []
        : [[name, [time, value]] as [string, Field]],
  );
  return Object.fromEntries(fields);
}

/** Each collection is a Map, with its latest item last. */
export function valuesOf(fields: Fields): object {
  const values = new Map<string, unknown>();
  for (const [name, [, value]] of Object.entries(fields).sort(([, [a]], [, [b]]) => a - b)) {
    const [, collection, key = ""] = /^([^/]*)\/(.*)$/s.exec(name) ?? [];
    if (value === null) continue;
    if (collection === undefined) values.set(name, value);
    else {
      const items = values.get(collection);
      values.set(collection, (items instanceof Map ? items : new Map()).set(key, value));
    }
  }
  return Object.fromEntries(values);
}

/** Later ones sort later. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** The same text always has the same one. */
export function idFor(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
