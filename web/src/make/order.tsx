// The form for a set of sheets, with the words as they will be hidden, and the sets that are saved.

import type { Plantable } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { unusualLetters } from "../settings/alphabets";
import { RulesPanel, WordsPanel } from "../settings/panels";
import { traitsOf, withChoice } from "../settings/settings";
import { WordSource } from "../settings/word-source";
import { item } from "../storage/records";
import type { Phrase } from "../text/format";
import type { Note } from "../text/refusal";
import { dateOf, t } from "../text/text";
import { Choice, NumberField, Panel, TextBox, TextField, Tick } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages, Remover } from "../ui/notes";
import { isEveryday, orderOf, settingsOf, type SheetSet } from "./set";
import { changeOrder, goTo, outcomes, place, placeOrder, set, setRecords } from "./state";

const mostShownWords = 300;

const fill = (name: string, value: string) => changeOrder({ order: item(name, value) });
const field = (name: string, usual = "") => ({
  id: `make-${name}`,
  value: set.value.order.get(name) ?? usual,
  onChange: (value: string) => fill(name, value),
});

/** What the maker should know of some of the words. */
function warningsFor(words: readonly Plantable[], minLength: number): Phrase[] {
  const isShort = ({ word }: Plantable) => Array.from(word).length < minLength;
  const kinds = {
    rudeWords: words.filter(({ left_out_by }) => left_out_by === "clean"),
    shortWords: words.filter(isShort),
    unlistedWords: words.filter(
      (word) => !word.listed && word.left_out_by !== "clean" && !isShort(word),
    ),
  };
  return Object.entries(kinds).flatMap(([kind, some]): Phrase[] =>
    some.length > 0
      ? [
          [
            kind as keyof typeof kinds,
            some
              .slice(0, 20)
              .map(({ word }) => word)
              .join(", "),
            minLength,
          ],
        ]
      : [],
  );
}

function WordsToHide() {
  const { words: text = "", reading = "", planting } = orderOf(set.value);
  const settings = settingsOf(set.value);
  const { value, fault } = useAnswer(
    "plantable",
    text.trim() ? { order: { words: text, reading } } : null,
    settings,
  );
  const words = value?.words ?? [];
  const keepOnly = (kept: readonly Plantable[]) =>
    changeOrder({
      order: new Map([
        ["words", kept.map(({ word }) => word).join("\n")],
        ["reading", ""],
      ]),
    });
  const isOfTheForm = (note: Note) =>
    "code" in note && /column|cell|headwords|entries|phrases/.test(note.code);
  const isInDoubt = reading !== "" || fault !== undefined || value?.notices.some(isOfTheForm);
  if (planting === "none") return null;
  return (
    <>
      <TextBox
        {...field("words")}
        label={t("wordsToHide")}
        more={{ placeholder: t("wordsToHideExample") }}
      />
      {isInDoubt && (
        <Choice
          {...field("reading")}
          label={t("takeWordsFrom")}
          isWide
          options={[
            ["", t("automatic")],
            ["plain", t("everyColumn")],
            ["definitions", t("startOfEachLine")],
            ...[1, 2, 3].map((column) => [String(column), t("columnNumber", column)] as const),
          ]}
        />
      )}
      {words.length > 0 && (
        <div class="wide">
          <p class="legend">{t("willBeHidden", words.length)}</p>
          <ul id="to-hide" class="chips">
            {words.slice(0, mostShownWords).map((word) => (
              <li key={word.word}>
                <span>{word.word}</span>
                <Remover
                  label={t("leaveOut", word.word)}
                  onClick={() => keepOnly(words.filter((other) => other !== word))}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      <Messages
        id="words-message"
        faults={[fault]}
        notices={[...(value?.notices ?? []), ...warningsFor(words, traitsOf(settings).minLength)]}
      />
    </>
  );
}

function Conditions() {
  const isSet = ["min-words", "max-words", "longest", "no-dead-tiles"].some(
    (name) => field(name).value,
  );
  return (
    <Panel
      id="conditions"
      title={t("moreConditions")}
      mustShow={isSet && outcomes.value.get(place.value.id)?.fault !== undefined}
    >
      <NumberField {...field("min-words")} label={t("fewestWords")} min={0} max={1e6} />
      <NumberField {...field("max-words")} label={t("mostWords")} min={0} max={1e6} />
      <NumberField {...field("longest")} label={t("aWordThisLong")} min={0} max={30} />
      <Tick
        id="make-no-dead-tiles"
        label={t("useEveryTile")}
        value={field("no-dead-tiles").value === "1"}
        onChange={(isOn) => fill("no-dead-tiles", isOn ? "1" : "")}
      />
    </Panel>
  );
}

const nameOf = ({ title, order }: SheetSet) =>
  title?.trim() || order.get("words")?.trim().replace(/\s+/g, " ").slice(0, 40) || t("usualTitle");

function SavedSets() {
  const saved = setRecords.all.value.filter(
    ({ id, sheets, order }) =>
      sheets.size > 0 || (id !== place.value.id && order.get("words")?.trim()),
  );
  if (saved.length === 0) return null;
  return (
    <div id="saved-sets">
      <h2>{t("savedSets")}</h2>
      {saved.map((own) => (
        <div key={own.id} class="saved">
          <button class="quiet" onClick={() => goTo(own.id, true)}>
            {nameOf(own)}
          </button>
          <small>
            {own.sheets.size > 0 ? t("boardCount", own.sheets.size) : t("notMadeYet")} ·{" "}
            {dateOf(own.changedAt, "short")}
          </small>
          <Remover
            label={t("removeSaved", nameOf(own))}
            onClick={() => confirm(t("askToRemove", nameOf(own))) && setRecords.remove(own.id)}
          />
        </div>
      ))}
    </div>
  );
}

export function OrderForm() {
  const own = set.value;
  const { settings } = own;
  const chooser = {
    settings,
    choose: (name: string, value: string) =>
      changeOrder({ settings: withChoice(set.value.settings, name, value) }),
  };
  const sizes = new Set(["4", "5", "6", "8", "10", field("size", "5").value]);
  const submit = (event: Event) => {
    event.preventDefault();
    placeOrder();
  };
  const controls = (
    <>
      <form id="order" class="fields" noValidate onSubmit={submit}>
        <WordsToHide />
        <Choice
          {...field("planting", "one")}
          label={t("putEachWordOn")}
          options={(["one", "each", "none"] as const).map((name) => [name, t(`planting:${name}`)])}
        />
        <NumberField
          {...field("count")}
          label={t("boards")}
          min={1}
          max={100}
          placeholder={t("asNeeded")}
        />
        <Choice
          {...field("size", "5")}
          label={t("size")}
          options={Array.from(sizes, (side) => [side, `${side} × ${side}`])}
        />
        <TextField
          id="make-title"
          label={t("sheetTitle")}
          value={own.title ?? ""}
          more={{ maxLength: 200, placeholder: t("usualTitle") }}
          onChange={(title) => changeOrder({ title })}
        />
        <Tick
          id="make-everyday"
          label={t("everydayWords")}
          isWide
          value={isEveryday(own)}
          onChange={(isOn) => fill("everyday", isOn ? "" : "0")}
        />
        <WordSource
          {...chooser}
          settings={isEveryday(own) ? { ...settings, clean: "1" } : settings}
          letters={unusualLetters(field("words").value.slice(0, 5000))}
        />
        <div class="buttons wide">
          <button class="primary" disabled={own.seed !== undefined}>
            {t("makeBoards")}
          </button>
        </div>
        <Messages id="make-message" isMain faults={[outcomes.value.get(place.value.id)?.fault]} />
      </form>
      <div class="options">
        <Conditions />
        <RulesPanel {...chooser} />
        <WordsPanel {...chooser} />
      </div>
      <SavedSets />
    </>
  );
  return <Layout stage="order" controls={controls} />;
}
