// What the user last chose, for the next visit.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { changed, packLanguages, type Settings } from "../settings/settings";
import { browsersLanguage, textLanguages } from "../text/text";
import type { Changes } from "./records";
import { maybe, settings, whole } from "./schemas";
import { kindOfRecord } from "./store";

const schema = v.object({
  /** Of the page's own text. */
  textLanguage: maybe(v.picklist([...textLanguages.keys()])),
  /** The language and the list. */
  words: maybe(settings),
  seconds: maybe(whole),
  showsDefinitions: maybe(v.boolean()),
  /** The id of the game that was last on the screen. */
  game: maybe(v.string()),
});
type Habits = v.InferOutput<typeof schema>;

export const habitRecords = kindOfRecord("habits", schema);
export const habits = computed<Habits>(() => habitRecords.get("") ?? {});
export const remember = (changes: Changes<Habits>) => habitRecords.change("", changes);

/** For a visit without a link. */
export function usualSettings(): Settings {
  const language = habits.value.textLanguage ?? browsersLanguage();
  return habits.value.words ?? changed(packLanguages.includes(language) ? { language } : {});
}
