// Solving a Strands board one hint at a time. Nothing of a word shows until it is asked for.

import { DeskControls } from "../board/desk-controls";
import { Caption } from "../board/caption";
import { placeOf } from "../board/tile";
import type { Route } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { DeskBoard } from "../picture/desk-board";
import { languageOf } from "../settings/settings";
import { t } from "../text/text";
import { NumberField, TextBox, TextField } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { maskOf, withTick, wordsIn } from "./puzzle";
import { RecentBoards } from "./recent";
import { broken, change, desk, puzzle, trail } from "./state";

// The peeks of a puzzle have these two keys, and for the tiles of a hinted word, how many of its
// letters show. The first is 1 while a hint shows, and 0 once that is ticked off.
const [wantsHint, wantsAll] = ["?", "!"];
const keyOf = ({ path }: Route) =>
  path
    .map((cell) => placeOf(puzzle.value.tiles, cell))
    .sort()
    .join(" ");

function peek(key: string, step: number | null, have = puzzle.value.have): void {
  const peeks = new Map(puzzle.value.peeks);
  if (step === null) peeks.delete(key);
  else peeks.set(key, step);
  change({ peeks, have });
}

function Facts() {
  const { settings, have } = puzzle.value;
  return (
    <div class="fields">
      <NumberField
        id="theme-words"
        label={t("themeWordCount")}
        min={1}
        max={99}
        value={settings.words ?? ""}
        onChange={(value) => desk.choose("words", value)}
      />
      {languageOf(settings) === "en" && (
        <TextField
          id="clue"
          label={t("themeClue")}
          value={settings.clue ?? ""}
          more={{ maxLength: 200 }}
          onChange={(value) => desk.choose("clue", value)}
        />
      )}
      <TextBox
        id="have"
        label={t("themeWordsYouHave")}
        value={have}
        more={{ rows: 2 }}
        onChange={(text) => peek(wantsHint, null, text)}
      />
    </div>
  );
}

function Hint({ word, letters }: { word: Route; letters: number }) {
  const mask = maskOf(word.word, letters);
  const tick = () => peek(wantsHint, 0, withTick(puzzle.value.have, [word.word], true));
  return (
    <>
      <p id="hint-text" class="message" role="status">
        {t(word.spangram ? "spangramIsLit" : "wordIsLit", word.path.length)}{" "}
        {letters > 0 && <b>{mask ?? word.word}</b>}
      </p>
      <div class="buttons">
        <button
          id="peek"
          aria-disabled={!mask}
          onClick={() => mask && peek(keyOf(word), letters + 1)}
        >
          {t("showALetter")}
        </button>
        <button id="tick" onClick={tick}>
          {t("tickAndShow")}
        </button>
      </div>
    </>
  );
}

export function StrandsScreen() {
  const { tiles, settings, have, peeks } = puzzle.value;
  const known = wordsIn(have);
  const isAsked = peeks.has(wantsHint) || peeks.has(wantsAll);
  const isFull = tiles.flat().every((tile) => tile !== "");
  const words = settings.words ? Number(settings.words) : undefined;
  const clue = languageOf(settings) === "en" ? settings.clue?.trim() || undefined : undefined;
  const { value, fault, isFresh } = useAnswer(
    "cover",
    isAsked && isFull ? { tiles, known, words, clue } : null,
    settings,
  );
  const cover = value?.words ?? [];
  const shown = cover.filter((word) => word.known || peeks.has(wantsAll));
  const hinted =
    isFresh && peeks.get(wantsHint) === 1 && !peeks.has(wantsAll)
      ? cover[value?.hint ?? -1]
      : undefined;
  const letters = hinted ? (peeks.get(keyOf(hinted)) ?? 0) : 0;
  const isDone = cover.length > 0 && shown.length === cover.length;
  return (
    <Layout
      stage="strands"
      board={
        <>
          <DeskBoard
            {...{ tiles, settings }}
            desk={desk}
            bands={shown}
            lit={hinted?.path}
            route={{ path: hinted?.path.slice(0, letters) ?? [] }}
          />
          <Caption minLength={0} hint={desk.editor.hint ? t(...desk.editor.hint) : undefined} />
        </>
      }
      controls={
        <DeskControls
          {...{ desk, trail }}
          faults={broken.value?.faults ?? []}
          brokenText={broken.value?.text}
        >
          <RecentBoards />
        </DeskControls>
      }
      results={
        <>
          <h2>{t("strandsHints")}</h2>
          <Facts />
          {hinted ? (
            <Hint word={hinted} letters={letters} />
          ) : (
            <div class="buttons">
              <button
                id="hint"
                class="primary"
                aria-disabled={isDone}
                onClick={() => peek(wantsHint, 1)}
              >
                {t("hint")}
              </button>
            </div>
          )}
          <Messages
            id="cover-message"
            faults={[
              peeks.size > 0 && !isFull && ["fillTheBoard"],
              fault,
              ...(isFresh ? (value?.faults ?? []) : []),
            ]}
            notices={[isAsked && !words && ["countHelps"], hinted && ["hintIsAGuess"]]}
          />
          <ul id="cover-words" class="chips">
            {shown.map(({ word, spangram }) => (
              <li>{spangram && peeks.has(wantsAll) ? <b>{word}</b> : word}</li>
            ))}
          </ul>
          <button
            id="reveal"
            class="quiet"
            onClick={() =>
              peeks.has(wantsAll)
                ? peek(wantsAll, null)
                : confirm(t("askToReveal")) && peek(wantsAll, 1)
            }
          >
            {t(peeks.has(wantsAll) ? "hideAnswer" : "showAnswer")}
          </button>
        </>
      }
    />
  );
}
