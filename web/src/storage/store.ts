// All records, as signals. A change shows at once, here and in other tabs, and is then stored.

import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import * as v from "valibot";
import { gatherCopies, openDatabase, readRecords, writeRecord } from "./database";
import {
  type Changes,
  type Fields,
  fieldsFor,
  isRemoved,
  lastChangeOf,
  merged,
  valuesOf,
} from "./records";

const held = new Map<string, Signal<Fields>>();
const keys = signal<readonly string[]>([]);
const otherTabs = new BroadcastChannel("boggle-records");

function slotFor(key: string): Signal<Fields> {
  const slot = held.get(key) ?? signal({});
  held.set(key, slot);
  return slot;
}

function take(records: Iterable<readonly [string, Fields]>, areOurs: boolean): void {
  batch(() => {
    const added = [];
    for (const [key, fields] of records) {
      const slot = slotFor(key);
      const old = slot.peek();
      const whole = merged(old, fields);
      if (whole === old) continue;
      if (Object.keys(old).length === 0) added.push(key);
      slot.value = whole;
      if (!areOurs) continue;
      writeRecord(key, whole);
      otherTabs.postMessage([key, fields]);
    }
    if (added.length > 0) keys.value = [...keys.peek(), ...added];
  });
}

/** Merges records from elsewhere into ours, and stores what is new. */
export const absorb = (records: Iterable<readonly [string, Fields]>) => take(records, true);

export const allRecords = () => keys.value.map((key) => [key, slotFor(key).value] as const);

export async function openStore(): Promise<void> {
  const catchUp = async () => take(await readRecords(), false);
  otherTabs.onmessage = ({ data }: MessageEvent<[string, Fields]>) => take([data], false);
  // A tab that was frozen has missed some messages.
  document.addEventListener("visibilitychange", () => document.hidden || void catchUp());
  await openDatabase();
  await catchUp();
  void gatherCopies();
}

export type Stored<Values> = Values & { id: string; changedAt: number };

/** The records of one kind. Reading one subscribes to it. */
export function kindOfRecord<Values extends object>(
  kind: string,
  schema: v.GenericSchema<unknown, Values>,
) {
  const read = new Map<string, ReadonlySignal<Stored<Values> | undefined>>();
  const parse = (id: string) => {
    const fields = slotFor(`${kind} ${id}`).value;
    const { success, output } = v.safeParse(schema, valuesOf(fields));
    return success && Object.keys(fields).length > 0 && !isRemoved(fields)
      ? { ...output, id, changedAt: lastChangeOf(fields) }
      : undefined;
  };
  const get = (id: string) => {
    const record = read.get(id) ?? computed(() => parse(id));
    read.set(id, record);
    return record.value;
  };
  const write = (id: string, changes: object) =>
    untracked(() => {
      const key = `${kind} ${id}`;
      // Later than all that it has seen, whatever the clock says.
      const time = Math.max(Date.now(), lastChangeOf(slotFor(key).value) + 1);
      absorb([[key, fieldsFor(changes, time)]]);
    });
  return {
    get,
    /** The one that was last changed comes first. */
    all: computed(() =>
      keys.value
        .flatMap((key) =>
          key.startsWith(`${kind} `) ? (get(key.slice(kind.length + 1)) ?? []) : [],
        )
        .sort((a, b) => b.changedAt - a.changedAt),
    ),
    /** It brings back one that was removed, since the user is still working on it. */
    change: (id: string, changes: Changes<Values>) => write(id, { ...changes, isRemoved: null }),
    remove: (id: string) => write(id, { isRemoved: true }),
    /** The record that has these values from before all changes. */
    former: (id: string, values: Changes<Values>) =>
      [`${kind} ${id}`, fieldsFor(values, 1)] as const,
  };
}
