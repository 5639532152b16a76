// The user's own word lists. An id is a checksum of eight digits, a colon and the file's name.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import type { OwnList } from "../engine/protocol";
import { readFile, removeFile, writeFile } from "./database";
import { maybe } from "./schemas";
import { kindOfRecord } from "./store";

export const mostListBytes = 200e6;

/** Links of format 2 name a list of over 1 MB by another checksum, which is `formerId`. */
export const listRecords = kindOfRecord("list", v.object({ formerId: maybe(v.string()) }));

const files = signal<ReadonlyMap<string, File>>(new Map());

export const nameOfList = (id: string) => id.slice(9);

export const lists = computed((): OwnList[] =>
  listRecords.all.value.flatMap(({ id, formerId }) => {
    const file = files.value.get(id);
    return file ? { id, formerId, file } : [];
  }),
);

function hold(id: string, bytes: ArrayBuffer): void {
  files.value = new Map(files.peek()).set(id, new File([bytes], nameOfList(id)));
}

/** Do this before its record is made, so that another tab finds the file. */
export async function keepFile(id: string, bytes: ArrayBuffer): Promise<void> {
  hold(id, bytes);
  await writeFile(id, bytes);
}

export async function forgetList(id: string): Promise<void> {
  listRecords.remove(id);
  await removeFile(id);
}

export async function openLists(): Promise<void> {
  const read = async ({ id }: { id: string }) => {
    const bytes = files.peek().has(id) ? undefined : await readFile(id);
    if (bytes) hold(id, bytes);
  };
  await Promise.all(listRecords.all.value.map(read));
  effect(() => void listRecords.all.value.map(read));
}
