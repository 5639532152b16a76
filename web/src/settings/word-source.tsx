// Says in plain sight which rules and words apply, wherever they are not the usual ones.

import { listFor } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { habits } from "../storage/habits";
import { lists, nameOfList } from "../storage/lists";
import { locale, nameOfLanguage, t } from "../text/text";
import { wordsFor } from "../text/wording";
import { Notice } from "../ui/notes";
import { languagesFor } from "./alphabets";
import { type Chooser, chooseWords } from "./panels";
import {
  languageOf,
  nameOfGame,
  packLanguages,
  packOf,
  type Settings,
  traitsOf,
  wordsOf,
} from "./settings";

/** Such as "Big · 4 letters or more · French". Empty for the classic game in the page's language. */
export function termsInWords(settings: Settings): string {
  const { minLength } = traitsOf(settings);
  const language = wordsOf(settings);
  const parts = [
    settings.rules && nameOfGame(settings),
    minLength !== 3 && t("lettersOrMore", minLength),
    settings["no-diagonals"] && t("noDiagonals"),
    settings.straight && t("straight"),
    settings["no-backwards"] && t("noBackwards"),
    settings.wrap && t("wrap"),
    settings["plain-q"] && t("plainQ"),
    language !== locale() && nameOfLanguage(language),
    settings["keep-accents"] && t("keepAccents"),
    settings.list
      ? nameOfList(settings.list)
      : settings.vocabulary && t(`vocabulary:${settings.vocabulary as "all"}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** `letters` are those past a to z that the user has typed. */
export function WordSource({ letters = "", ...chooser }: Chooser & { letters?: string }) {
  const { settings } = chooser;
  const { value, isFresh } = useAnswer("load", {}, settings);
  const loaded = isFresh ? value : undefined;
  const language = languageOf(settings);
  const list = listFor(settings, lists.value);
  const usual = settings.list ? undefined : listFor(habits.value.words ?? {}, lists.value);
  const offered = languagesFor(letters + (loaded?.letters ?? ""), language);
  const remedy = (text: string, name: "language" | "list", choice: string) => (
    <button type="button" class="quiet" onClick={() => chooseWords(chooser, name, choice)}>
      {text}
    </button>
  );
  return (
    <div id="list-message" class="wide" role="status">
      <p class="message">
        {termsInWords(list ? { ...settings, list: "", vocabulary: "" } : { ...settings, list: "" })}
        {list && loaded && <span>{t("listInUse", list.file.name, loaded.wordCount)}</span>}
      </p>
      {settings.list && !list && (
        <Notice text={t("listIsMissing", nameOfList(settings.list))}>
          {remedy(t("useBuiltIn"), "list", "")}
        </Notice>
      )}
      {usual && (
        <Notice text={t("listNotInUse", usual.file.name)}>
          {remedy(t("useIt"), "list", usual.id)}
        </Notice>
      )}
      {!list && language !== "en" && !packOf(settings) && (
        <Notice
          text={t(packLanguages.includes(language) ? "linkHasEnglishWords" : "onlyEnglishWords")}
        >
          {packLanguages.includes(language) &&
            remedy(nameOfLanguage(language), "language", language)}
        </Notice>
      )}
      {offered.length > 0 && (
        <Notice text={t("offerLanguage", nameOfLanguage(language))}>
          {offered.map((code) => remedy(nameOfLanguage(code), "language", code))}
        </Notice>
      )}
      {loaded?.notices.map((note) => (
        <Notice text={wordsFor(note)} />
      ))}
    </div>
  );
}
