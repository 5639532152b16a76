// The panels for the rules and the words.

import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { listFor } from "../engine/protocol";
import { askToKeep } from "../storage/database";
import { remember } from "../storage/habits";
import {
  forgetList,
  keepFile,
  listRecords,
  lists,
  mostListBytes,
  nameOfList,
} from "../storage/lists";
import { Refusal } from "../text/refusal";
import { locale, nameOfLanguage, t } from "../text/text";
import { Choice, FileField, NumberField, Panel, Tick } from "../ui/fields";
import { Remover } from "../ui/notes";
import { act } from "../ui/work";
import {
  changed,
  languageOf,
  languages,
  nameOfGame,
  packLanguages,
  presets,
  type Settings,
  traitsOf,
  withChoice,
} from "./settings";

export interface Chooser {
  settings: Settings;
  /** An empty value is the default. */
  choose: (name: string, value: string) => void;
}

/** The next visit starts with these words too. */
export function chooseWords(
  { settings, choose }: Chooser,
  name: "language" | "list",
  value: string,
): void {
  const { language = "", list = "" } = withChoice(settings, name, value);
  remember({ words: changed({ language, list }) });
  choose(name, value);
}

const flagOf = ({ settings, choose }: Chooser, id: string) => ({
  id,
  value: settings[id] === "1",
  onChange: (isOn: boolean) => choose(id, isOn ? "1" : ""),
});

export function RulesPanel(chooser: Chooser) {
  const { settings, choose } = chooser;
  const usual = traitsOf(changed(settings, { "min-length": "" })).minLength;
  return (
    <Panel id="rule-options" title={t("rules")}>
      <Choice
        id="rules"
        label={t("game")}
        value={settings.rules ?? "classic"}
        options={Object.keys(presets).map((rules) => [rules, nameOfGame({ rules })])}
        onChange={(value) => choose("rules", value)}
      />
      <NumberField
        id="min-length"
        label={t("shortestWord")}
        min={1}
        max={255}
        placeholder={String(usual)}
        value={settings["min-length"] ?? ""}
        onChange={(value) => choose("min-length", value)}
      />
      <Tick
        id="diagonals"
        label={t("diagonals")}
        value={!settings["no-diagonals"]}
        onChange={(isOn) => choose("no-diagonals", isOn ? "" : "1")}
      />
      <Tick {...flagOf(chooser, "wrap")} label={t("wrap")} />
      <Tick {...flagOf(chooser, "plain-q")} label={t("plainQ")} />
      <Tick {...flagOf(chooser, "straight")} label={t("straight")} />
      {settings.straight && (
        <Tick {...flagOf(chooser, "no-backwards")} label={t("noBackwards")} isWide />
      )}
    </Panel>
  );
}

/** The list in use stays, unless this one is good. */
function takeList(chooser: Chooser, given: File): void {
  act(async (stop) => {
    if (given.size > mostListBytes) throw new Refusal(["fileTooLarge", mostListBytes / 1e6]);
    const bytes = await given.arrayBuffer().catch(() => {
      throw new Refusal(["cannotReadFile"]);
    });
    const file = new File([bytes], given.name);
    const { id, formerId } = await engine.ask("identify", { file }, chooser.settings, stop);
    await keepFile(id, bytes);
    listRecords.change(id, { formerId });
    askToKeep();
    chooseWords(chooser, "list", id);
  });
}

function OwnLists(chooser: Chooser) {
  const inUse = listFor(chooser.settings, lists.value);
  const forget = (id: string) => {
    if (!confirm(t("askToForget", nameOfList(id)))) return;
    if (id === inUse?.id) chooseWords(chooser, "list", "");
    void forgetList(id);
  };
  return (
    <>
      <FileField id="list-file" label={t("ownList")} onFile={(file) => takeList(chooser, file)} />
      {lists.value.map(({ id }) => (
        <div key={id} class="saved wide">
          <button
            class="quiet"
            onClick={() => chooseWords(chooser, "list", id === inUse?.id ? "" : id)}
          >
            {id === inUse?.id ? t("useBuiltIn") : t("useList", nameOfList(id))}
          </button>
          <Remover label={t("forgetList", nameOfList(id))} onClick={() => forget(id)} />
        </div>
      ))}
    </>
  );
}

/** Those that have words come first. */
function languageOptions(): [string, string][] {
  const rank = (code: string) =>
    code === "en" ? 0 : packLanguages.includes(code) ? 1 : code === "none" ? 3 : 2;
  return languages
    .map((code): [string, string] => [code, nameOfLanguage(code)])
    .sort(([a, first], [b, second]) => rank(a) - rank(b) || (first < second ? -1 : 1));
}

export function WordsPanel({
  hasHints,
  isAlwaysClean,
  ...chooser
}: Chooser & { hasHints?: boolean; isAlwaysClean?: boolean }) {
  const { settings, choose } = chooser;
  // Naming all the languages takes a while, so the screen is drawn first.
  const [options, setOptions] = useState(languages.map((code): [string, string] => [code, code]));
  useEffect(() => setOptions(languageOptions()), [locale()]);
  return (
    <Panel id="word-options" title={t("words")}>
      <Choice
        id="vocabulary"
        label={t("vocabulary")}
        value={settings.vocabulary ?? "all"}
        disabled={listFor(settings, lists.value) !== undefined}
        options={(["all", "standard", "common", "basic"] as const).map((name) => [
          name,
          t(`vocabulary:${name}`),
        ])}
        onChange={(value) => choose("vocabulary", value)}
      />
      <Choice
        id="language"
        label={t("languageOfWords")}
        value={languageOf(settings)}
        options={options}
        onChange={(value) => chooseWords(chooser, "language", value)}
      />
      {hasHints && (
        <Choice
          id="hints"
          label={t("hints")}
          isWide
          value={settings.hints ?? "none"}
          options={(["none", "tiles", "only"] as const).map((name) => [name, t(`hints:${name}`)])}
          onChange={(value) => choose("hints", value)}
        />
      )}
      {!isAlwaysClean && <Tick {...flagOf(chooser, "clean")} label={t("clean")} />}
      <Tick {...flagOf(chooser, "keep-accents")} label={t("keepAccents")} />
      <OwnLists {...chooser} />
    </Panel>
  );
}
