// Before a game: what there is to play, and a friend's invitation.

import { addressOf } from "../address/history";
import { KeptHunts } from "../hunt/screen";
import { RulesPanel, WordsPanel } from "../settings/panels";
import { languageOf, nameOfGame, sideOf, withChoice, wordsOf } from "../settings/settings";
import { termsInWords, WordSource } from "../settings/word-source";
import { remember } from "../storage/habits";
import type { Note } from "../text/refusal";
import { dateOf, locale, minutesOf, nameOfDay, nameOfLanguage, t } from "../text/text";
import { Choice } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { Share } from "../ui/share";
import { dailySettings, dayMilliseconds, type Game, pointsOf } from "./game";
import {
  dailyGame,
  finished,
  goTo,
  playDaily,
  playNew,
  running,
  seconds,
  settings,
  start,
  streak,
  type Table,
  today,
  viewOfTable,
} from "./state";

export const chooser = () => ({
  settings: settings.value,
  choose: (name: string, value: string) =>
    void (settings.value = withChoice(settings.value, name, value)),
});

export const timerInWords = (timer: number) =>
  timer > 0 ? t("inTime", minutesOf(timer)) : t("withNoTimer");

export function GameButton({ game, more = "" }: { game: Game; more?: string }) {
  const { terms, startedAt, words } = game;
  const name = terms.day ? t("dailyOf", nameOfDay(terms.day)) : dateOf(startedAt);
  return (
    <li>
      <button class="quiet" onClick={() => goTo(game)}>
        {[name, termsInWords(terms.settings)].filter(Boolean).join(" · ")}
      </button>
      <span>
        {t("wordCount", words.size)} · {t("pointCount", pointsOf(game))}
        {more}
      </span>
    </li>
  );
}

function Daily() {
  const game = dailyGame(today.value);
  const isDone = finished.value.some(({ id }) => id === game?.id);
  const next = new Date(Date.parse(today.value) + dayMilliseconds).toLocaleTimeString(locale(), {
    timeStyle: "short",
  });
  const language = wordsOf(dailySettings(languageOf(settings.value)));
  return (
    <>
      <div class="buttons">
        <button id="daily" class="primary" onClick={() => playDaily(today.value)}>
          {t(!game ? "playToday" : isDone ? "seeToday" : "goOnToday")}
        </button>
      </div>
      <p id="daily-note">
        {t("dailyNote", nameOfDay(today.value), next)}
        {(language !== languageOf(settings.value) || language !== locale()) &&
          ` ${t("wordsAreIn", nameOfLanguage(language))}`}
        {streak.value > 0 && ` ${t("streak", streak.value)}`}
      </p>
    </>
  );
}

export function Lobby() {
  const side = sideOf(settings.value);
  const others = running.value.filter(({ id }) => id !== dailyGame(today.value)?.id);
  const timers = [180, 120, 60].map(
    (timer) => [String(timer), t("minuteCount", timer / 60)] as const,
  );
  const controls = (
    <div class="lobby">
      <h2>{t("findAllWords")}</h2>
      <p>{t("howToPlay")}</p>
      <div class="fields">
        <Choice
          id="timer"
          label={t("timer")}
          isWide
          value={String(seconds.value)}
          options={[...timers, ["0", t("noTimer")]]}
          onChange={(value) => remember({ seconds: Number(value) })}
        />
      </div>
      <Daily />
      <div class="buttons">
        <button id="deal" onClick={() => playNew("alone")}>
          {t("playNew")}
        </button>
        <button id="with-friends" onClick={() => playNew("friends")}>
          {t("playWithFriends")}
        </button>
      </div>
      <p id="deal-note">{t("dealNote", nameOfGame(settings.value), side)}</p>
      <Messages id="board-message" isMain />
      {others.length > 0 && (
        <>
          <h3>{t("gamesUnderWay")}</h3>
          <ul id="running" class="games">
            {others.map((game) => (
              <GameButton key={game.id} game={game} />
            ))}
          </ul>
        </>
      )}
      <KeptHunts onOpen={goTo} />
      <button id="to-history" class="quiet" onClick={() => goTo("history")}>
        {t("historyLink")}
      </button>
      <WordSource {...chooser()} />
      <div class="options">
        <RulesPanel {...chooser()} />
        <WordsPanel {...chooser()} isAlwaysClean />
      </div>
    </div>
  );
  return <Layout stage="lobby" controls={controls} />;
}

export function Invitation({
  table,
  fault,
  isReady,
}: {
  table: Table;
  fault?: Note;
  isReady: boolean;
}) {
  const { terms, rival } = table;
  const about = [
    terms.day && t("dailyOf", nameOfDay(terms.day)),
    termsInWords(terms.settings) || nameOfGame({}),
    terms.size.replace("x", " × "),
  ];
  const controls = (
    <div class="lobby">
      <h2>{t(rival ? "youAreChallenged" : "oneBoardForAll")}</h2>
      <p id="invitation">
        {rival
          ? t("friendScored", rival.points, timerInWords(table.seconds))
          : t("everyonePlays", timerInWords(table.seconds))}
        <br />
        {about.filter(Boolean).join(" · ")}
      </p>
      {!rival && <Share link={addressOf(viewOfTable(table))} hasCode />}
      <div class="buttons">
        <button id="start" class="primary" disabled={!isReady} onClick={() => start(table)}>
          {t("start")}
        </button>
        <button id="decline" onClick={() => goTo("lobby")}>
          {t("notNow")}
        </button>
      </div>
      <Messages id="board-message" isMain faults={[fault]} />
      {fault && terms.settings.list && <WordsPanel {...chooser()} isAlwaysClean />}
    </div>
  );
  return <Layout stage="invited" controls={controls} />;
}
