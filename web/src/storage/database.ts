// The browser's store. One that is full or forbidden costs a notice, and nothing else.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import type { Phrase } from "../text/format";
import { type Fields, merged, newId, pruned } from "./records";
import * as schemas from "./schemas";

const name = "boggle-records";
const version = 2;

interface Stores extends DBSchema {
  /** Each tab writes its own copy of a record, so it need not read first and can overwrite nothing. */
  records: { key: [record: string, tab: string]; value: [record: string, Fields] };
  /** Safari's private windows keep bytes, but no Blob. */
  files: { key: string; value: ArrayBuffer };
}

export const storageFault = signal<Phrase | null>(null);

const tab = newId();
let database: IDBPDatabase<Stores> | undefined;
let isNewer = false;

function reportLoss(): void {
  storageFault.value = [isNewer ? "storageIsNewer" : "storageIsFull"];
}

export async function openDatabase(): Promise<void> {
  try {
    database = await openDB<Stores>(name, version, {
      upgrade(opened) {
        opened.createObjectStore("records");
        opened.createObjectStore("files");
      },
      blocking() {
        database?.close();
        [database, isNewer] = [undefined, true];
      },
      terminated: () => void openDatabase(),
    });
  } catch (error) {
    isNewer = error instanceof DOMException && error.name === "VersionError";
  }
}

function gathered(copies: unknown[]): Map<string, Fields> {
  const all = new Map<string, Fields>();
  for (const copy of copies) {
    const { success, output } = v.safeParse(schemas.records, [copy]);
    for (const [key, fields] of success ? output : [])
      all.set(key, merged(all.get(key) ?? {}, fields));
  }
  return all;
}

export const readRecords = async () =>
  gathered((await database?.getAll("records").catch(() => [])) ?? []);

/** Puts the copies that tabs have left together. It is all one transaction, so none is lost. */
export async function gatherCopies(): Promise<void> {
  if (!database) return;
  const { store, done } = database.transaction("records", "readwrite");
  const gather = async () => {
    const copied = (await store.getAllKeys()).filter(([, writer]) => writer !== "");
    for (const key of new Set(copied.map(([record]) => record))) {
      const range = IDBKeyRange.bound([key], [key, []]);
      const fields = gathered(await store.getAll(range)).get(key);
      if (fields)
        await Promise.all([store.delete(range), store.put([key, pruned(fields)], [key, ""])]);
    }
  };
  await Promise.allSettled([gather(), done]);
}

export function writeRecord(key: string, fields: Fields): void {
  try {
    if (!database) return reportLoss();
    const transaction = database.transaction("records", "readwrite");
    const writing = transaction.store.put([key, fields], [key, tab]);
    transaction.commit(); // So that it holds even if the page is left at once.
    Promise.all([writing, transaction.done]).catch(reportLoss);
  } catch {
    reportLoss();
  }
}

export const readFile = async (id: string) => database?.get("files", id).catch(() => undefined);

export async function writeFile(id: string, bytes: ArrayBuffer): Promise<void> {
  if (!database) {
    reportLoss();
    return;
  }
  await database.put("files", bytes, id).catch(reportLoss);
}

export async function removeFile(id: string): Promise<void> {
  await database?.delete("files", id).catch(() => undefined);
}

let hasAsked = false;

/** Or else a browser may clear the store when the page has not been used for a while. */
export function askToKeep(): void {
  if (!hasAsked && "storage" in navigator) navigator.storage.persist().catch(() => false);
  hasAsked = true;
}
