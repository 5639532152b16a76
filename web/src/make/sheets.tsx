// A set that has been made, with its boards to mend by hand.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Caption } from "../board/caption";
import { EditableBoard, EditButton, UndoButtons } from "../board/editable";
import { Editor } from "../board/editor";
import { engine } from "../engine/client";
import type { Calls, Sheet } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { traitsOf, withChoice } from "../settings/settings";
import { WordSource } from "../settings/word-source";
import { item } from "../storage/records";
import { t } from "../text/text";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { Trail } from "../ui/trail";
import { act } from "../ui/work";
import { groupOf, noGroups } from "../words/groups";
import { type Spotlight, useSpotlight, WordList } from "../words/list";
import { WordBar } from "../words/word-bar";
import { BoardChoice, OtherSets, Output } from "./output";
import {
  areLocked,
  difference,
  keyOf,
  orderOf,
  settingsOf,
  sheetsOf,
  withEdit,
  withLocks,
} from "./set";
import { changeOrder, outcomes, place, set, setRecords } from "./state";

const mostListedChanges = 15;

/** One board of the set, and the ways to change it. */
class Bench {
  readonly trail = new Trail(
    () => this.sheet,
    (sheet) => this.store(sheet),
  );
  readonly editor = new Editor({
    tiles: () => this.sheet.tiles,
    settings: () => settingsOf(set.value),
    onEdit: (tiles) => this.put(withEdit(this.sheet, tiles)),
    onPick: (cell) => this.put(withLocks(this.sheet, [cell])),
  });

  constructor(readonly index: number) {}

  get sheet(): Sheet {
    return set.value.sheets.get(keyOf(this.index)) ?? { tiles: [[""]], hidden: [], locked: [] };
  }

  put(sheet: Sheet): void {
    act();
    this.trail.mark();
    this.store(sheet);
  }

  reroll(): void {
    const { sheet } = this;
    act(async (stop) => {
      const tiles = await engine.ask(
        "reroll",
        { sheet, order: orderOf(set.value) },
        settingsOf(set.value),
        stop,
      );
      this.put({ ...sheet, tiles });
      this.editor.reset();
    });
  }

  private store(sheet: Sheet): void {
    setRecords.change(place.value.id, { sheets: item(keyOf(this.index), sheet) });
  }
}

function SheetBoard({ bench, spotlight }: { bench: Bench; spotlight: Spotlight }) {
  const { editor, sheet } = bench;
  const settings = settingsOf(set.value);
  const [chosen, pointed] = [spotlight.chosen.value, spotlight.pointed.value];
  const route = pointed && (pointed.sheet ?? bench.index) === bench.index ? pointed : chosen;
  return (
    <>
      <EditableBoard {...{ editor, settings, route }} tiles={sheet.tiles} locked={sheet.locked} />
      <Caption
        word={chosen}
        minLength={traitsOf(settings).minLength}
        hint={t(...(editor.hint ?? ["tapToLock"]))}
      />
    </>
  );
}

/** Of the last change to this board. */
function WordChanges({ words }: { words?: readonly string[] }) {
  const last = useRef({ words, came: [] as string[], went: [] as string[] });
  if (words && words !== last.current.words) {
    const change = difference(last.current.words ?? words, words);
    last.current = {
      ...(change.came.length + change.went.length > 0 ? change : last.current),
      words,
    };
  }
  const line = (kind: "came" | "went") => {
    const some = last.current[kind];
    const shown =
      some.slice(0, mostListedChanges).join(", ") + (some.length > mostListedChanges ? "…" : "");
    return (
      some.length > 0 && (
        <span data-tone={kind === "came" ? "good" : "bad"}>{t(kind, some.length, shown)}</span>
      )
    );
  };
  return (
    <p id="word-changes" class="message" role="status">
      {line("came")}
      {line("went")}
    </p>
  );
}

function ChosenWord({ bench, spotlight }: { bench: Bench; spotlight: Spotlight }) {
  const word = spotlight.chosen.value;
  return (
    <WordBar
      word={word}
      settings={settingsOf(set.value)}
      onClose={() => (spotlight.chosen.value = null)}
    >
      {word && word.path.length > 0 && (
        <button
          id="lock"
          class="quiet"
          onClick={() => bench.put(withLocks(bench.sheet, word.path))}
        >
          {t(areLocked(bench.sheet, word.path) ? "unlockWord" : "lockWord")}
        </button>
      )}
    </WordBar>
  );
}

const hiddenGroups = ({ sheets }: Calls["inspect"][1]) =>
  sheets.flatMap(({ hidden, word_count, points }, sheet) =>
    groupOf(
      ["boardNumber", sheet + 1],
      hidden.map((word) => ({ ...word, sheet })),
      false,
    ).map((group) => ({
      ...group,
      notes: [["wordCount", word_count] as const, ["pointCount", points] as const],
    })),
  );

export function Sheets() {
  const [own, { id }] = [set.value, place.value];
  const settings = settingsOf(own);
  const shown = useSignal(0);
  const bench = useMemo(() => new Bench(shown.value), [shown.value]);
  const { editor, trail } = bench;
  const spotlight = useSpotlight();
  const sheets = sheetsOf(own).map((sheet) => ({ ...sheet, locked: [] }));
  const { value, fault, isFresh } = useAnswer("inspect", { sheets, shown: shown.value }, settings);
  const hidden = useMemo(
    () => (value ? hiddenGroups(value) : noGroups),
    [JSON.stringify(value?.sheets)],
  );
  const lost =
    value?.sheets.flatMap((sheet) =>
      sheet.hidden.flatMap(({ word, verdict }) => (verdict ? word : [])),
    ) ?? [];
  useLayoutEffect(() => {
    if (spotlight.chosen.value?.sheet !== shown.value) spotlight.chosen.value = null;
  }, [bench]);
  useLayoutEffect(() => void (spotlight.chosen.value = null), [hidden]);
  const choose = (name: string, choice: string) =>
    changeOrder({ settings: withChoice(own.settings, name, choice) });
  return (
    <Layout
      stage="sheets"
      board={<SheetBoard key={bench.index} {...{ bench, spotlight }} />}
      controls={
        <>
          <div class="buttons">
            <button id="reroll" class="primary" onClick={() => bench.reroll()}>
              {t("rollTheRest")}
            </button>
            <EditButton editor={editor} />
            <UndoButtons {...{ trail, editor }} />
          </div>
          <Messages
            id="make-message"
            isMain
            faults={[
              editor.place.value?.problem,
              fault,
              lost.length > 0 && ["lostWords", lost.join(", ")],
              ...(value?.notices ?? []),
            ]}
            notices={outcomes.value.get(id)?.notices}
          />
          <WordChanges key={bench.index} words={isFresh ? value?.words : undefined} />
          <BoardChoice shown={shown} />
          <WordSource {...{ settings, choose }} />
          <OtherSets />
        </>
      }
      results={
        <>
          <Output />
          <WordList
            id="made"
            label={t("hiddenWords")}
            groups={hidden}
            minLength={0}
            spotlight={spotlight}
            onChoose={({ sheet = 0 }) => (shown.value = sheet)}
          />
          <h3>{t("allWordsOfBoard", shown.value + 1)}</h3>
          <WordList
            id="sheet-words"
            label={t("wordsOnBoard")}
            groups={value?.groups ?? noGroups}
            minLength={0}
            spotlight={spotlight}
          />
          <ChosenWord {...{ bench, spotlight }} />
        </>
      }
    />
  );
}
