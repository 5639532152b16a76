// Judging: each player's words after a round at a table, what is struck and why, and who is winning.

import { useLayoutEffect } from "preact/hooks";
import { Caption } from "../board/caption";
import { DeskControls } from "../board/desk-controls";
import { useAnswer } from "../engine/use-answer";
import { DeskBoard } from "../picture/desk-board";
import { termsOf, traitsOf } from "../settings/settings";
import { item, newId } from "../storage/records";
import { listed, t } from "../text/text";
import { asTyped } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages, Remover } from "../ui/notes";
import { noGroups } from "../words/groups";
import { type Spotlight, useSpotlight, WordList } from "../words/list";
import { WordBar } from "../words/word-bar";
import { keyOf, leadersOf, mostPlayers, playersOf, roundsOf, tilesOf, wordsOf } from "./evening";
import { namesOf, Standings } from "./standings";
import {
  change,
  desk,
  evening,
  nextRound,
  place,
  settings,
  settingsOf,
  tiles,
  trail,
} from "./state";

function JudgeBoard({ spotlight }: { spotlight: Spotlight }) {
  const word = spotlight.chosen.value;
  return (
    <>
      <DeskBoard
        tiles={tiles.value}
        settings={settings.value}
        desk={desk}
        route={spotlight.pointed.value ?? word}
      />
      <Caption
        word={desk.editor.tool.value ? null : word}
        minLength={traitsOf(settings.value).minLength}
        hint={t(...(desk.editor.hint ?? ["tapToType"]))}
      />
    </>
  );
}

function Player({ id, number, isAlone }: { id: string; number: number; isAlone: boolean }) {
  const own = evening.value;
  const key = keyOf(place.value.round, id);
  const [name = "", usual] = [own.players.get(id), t("playerNumber", number)];
  const hasPlayed = roundsOf(own).some((round) => own.words.get(keyOf(round, id))?.trim());
  const remove = () =>
    (!hasPlayed || confirm(t("askToRemovePlayer", name || usual))) &&
    change({ gone: item(id, true) });
  return (
    <div class="player">
      <input
        id={`name-${id}`}
        aria-label={t("playersName", number)}
        placeholder={usual}
        maxLength={40}
        autocomplete="off"
        value={name}
        onInput={(event) => change({ players: item(id, event.currentTarget.value) })}
      />
      {!isAlone && <Remover label={t("removePlayer", name || usual)} onClick={remove} />}
      <textarea
        {...asTyped}
        aria-label={t("playersWords", number)}
        placeholder={t("theirWords")}
        rows={4}
        value={own.words.get(key) ?? ""}
        onInput={(event) => change({ words: item(key, event.currentTarget.value) })}
      />
    </div>
  );
}

function addPlayer(): void {
  const id = newId();
  change({ players: item(id, "") });
  queueMicrotask(() => document.getElementById(`name-${id}`)?.focus());
}

const rule = (word: string, counts: boolean | null) =>
  change({ overruled: item(word.toLowerCase(), counts) });

function ChosenWord({ spotlight }: { spotlight: Spotlight }) {
  const word = spotlight.chosen.value;
  const counts = word?.verdict === "not-in-dictionary";
  const canRule =
    word &&
    /^[\p{L}\p{M}]+$/u.test(word.word) &&
    (counts || ["ok", "shared", "repeated"].includes(word.verdict ?? ""));
  const overrule = () => {
    document.getElementById("rulings")?.focus({ preventScroll: true });
    if (word) rule(word.word, evening.value.overruled.has(word.word.toLowerCase()) ? null : counts);
  };
  return (
    <WordBar word={word} settings={settings.value} onClose={() => (spotlight.chosen.value = null)}>
      {canRule && (
        <button id="overrule" class="quiet" onClick={overrule}>
          {t(counts ? "allowWord" : "strikeWord")}
        </button>
      )}
    </WordBar>
  );
}

function TablesRulings() {
  const { overruled } = evening.value;
  if (overruled.size === 0) return null;
  return (
    <>
      <h3>{t("tablesRulings")}</h3>
      <ul id="overruled" class="chips">
        {Array.from(overruled, ([word, counts]) => (
          <li key={word}>
            {t(counts ? "wordCounts" : "wordDoesNotCount", word)}
            <Remover label={t("takeBackRuling", word)} onClick={() => rule(word, null)} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function JudgeScreen() {
  const [own, { round }] = [evening.value, place.value];
  const [players, names, ids] = [playersOf(own), namesOf(own), roundsOf(own)];
  if (!ids.includes(round)) ids.push(round);
  const shown = ids.indexOf(round);
  const rounds = ids.map((id) => ({
    tiles: id === round ? tiles.value : tilesOf(own, id, settingsOf(id)),
    settings: termsOf(settingsOf(id)),
    words: wordsOf(own, id),
  }));
  const hasTwins = new Set(names).size < names.length;
  const { value, fault } = useAnswer(
    "judge",
    hasTwins ? null : { names, rounds, shown, overruled: [...own.overruled] },
    settings.value,
  );
  const points = ids.map((_, index) => {
    const result = value?.[index];
    return result && "points" in result ? result.points : undefined;
  });
  const result = value?.[shown];
  const judged = result && "points" in result ? result : undefined;
  const winners = leadersOf(judged?.points ?? []).map((player) => names[player] ?? "");
  const spotlight = useSpotlight();
  useLayoutEffect(() => void (spotlight.chosen.value = null), [value]);
  const faults = (value ?? []).map((one) => one && "fault" in one && one.fault);
  return (
    <Layout
      board={<JudgeBoard spotlight={spotlight} />}
      controls={<DeskControls desk={desk} trail={trail()} />}
      results={
        <>
          {ids.length > 1 && <h2 id="round">{t("roundNumber", shown + 1)}</h2>}
          <div id="players">
            {players.map((id, index) => (
              <Player key={id} id={id} number={index + 1} isAlone={players.length === 1} />
            ))}
          </div>
          <div class="buttons">
            {players.length < mostPlayers && (
              <button id="add-player" onClick={addPlayer}>
                {t("addPlayer")}
              </button>
            )}
            <button
              id="next-round"
              disabled={!rounds[shown]?.words.some((text) => text.trim())}
              onClick={nextRound}
            >
              {t("nextRound")}
            </button>
          </div>
          <Messages
            id="judge-message"
            faults={[hasTwins && ["sameName"], fault, ...faults]}
            notices={judged?.notices}
          />
          <h2 id="outcome" aria-live="polite">
            {judged &&
              (ids.length > 1 || own.target !== undefined) &&
              `${t("roundNumber", shown + 1)}: `}
            {judged
              ? t(
                  winners.length > 1 ? "tieWith" : "winsWith",
                  listed(winners),
                  Math.max(...judged.points),
                )
              : t("enterBoardAndWords")}
          </h2>
          <Standings {...{ names, ids, points }} />
          <TablesRulings />
          {judged && <p class="legend">{t("chooseToOverrule")}</p>}
          <WordList
            id="rulings"
            label={t("rulings")}
            groups={judged?.groups ?? noGroups}
            spotlight={spotlight}
            minLength={traitsOf(settings.value).minLength}
          />
          <ChosenWord spotlight={spotlight} />
        </>
      }
    />
  );
}
