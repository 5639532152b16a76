// The page's own text, in the language that the user reads.

import { computed, signal } from "@preact/signals";
import english from "./en";
import { type Argument, fillerFor, type TextKey, type Texts } from "./format";

const translations: Record<string, () => Promise<{ default: Texts }>> = {
  en: () => Promise.resolve({ default: english }),
  de: () => import("./de"),
  es: () => import("./es"),
  fr: () => import("./fr"),
  it: () => import("./it"),
  nl: () => import("./nl"),
  pl: () => import("./pl"),
  pt: () => import("./pt"),
  ru: () => import("./ru"),
};

/** Each by its own name. */
export const textLanguages = new Map(
  Object.entries({
    en: "English",
    de: "Deutsch",
    es: "Español",
    fr: "Français",
    it: "Italiano",
    nl: "Nederlands",
    pl: "Polski",
    pt: "Português",
    ru: "Русский",
  }),
);

const current = signal<{ locale: string; texts: Texts; fill: ReturnType<typeof fillerFor> }>({
  locale: "en",
  texts: english,
  fill: fillerFor("en"),
});
let wanted = "en";

export const locale = () => current.value.locale;

export const t = (key: TextKey, ...given: Argument[]) =>
  current.value.fill(current.value.texts[key], given);

export const browsersLanguage = () =>
  navigator.languages
    .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
    .find((code) => textLanguages.has(code)) ?? "en";

/** If the translation cannot be loaded, the text stays as it is. */
export async function readIn(language: string): Promise<void> {
  wanted = language;
  const loaded = await translations[language]?.().catch(() => undefined);
  if (!loaded || wanted !== language || current.peek().locale === language) return;
  current.value = { locale: language, texts: loaded.default, fill: fillerFor(language) };
  document.documentElement.lang = language;
  document.title = t("title");
}

const languageNames = computed(() => new Intl.DisplayNames(locale(), { type: "language" }));

export function nameOfLanguage(code: string): string {
  const name = code === "none" ? t("otherLanguage") : (languageNames.value.of(code) ?? code);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const listed = (items: readonly string[]) => new Intl.ListFormat(locale()).format(items);

export const dateOf = (time: number, timeStyle?: "short") =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle });

/** Of a day such as "2027-01-01". */
export const nameOfDay = (day: string) =>
  new Date(day).toLocaleDateString(locale(), { day: "numeric", month: "long", timeZone: "UTC" });

export const minutesOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
