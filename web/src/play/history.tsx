// The player's games so far, what they miss, and the daily boards that have gone by.

import { useSignal } from "@preact/signals";
import { nameOfDay, t } from "../text/text";
import { TextField } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { shareFound } from "./figures";
import { daysBefore, type Game, pointsOf } from "./game";
import { GameButton } from "./lobby";
import { dailyGame, finished, goTo, missed, playDaily, playNew, streak, today } from "./state";

const gamesInChart = 30;
const gamesOnAPage = 10;
const percent = (share: number) => Math.round(100 * share);

/** A bar for each game, the latest last. */
function Chart({ shares }: { shares: number[] }) {
  const top = Math.max(10, Math.ceil(Math.max(...shares.map(percent)) / 10) * 10);
  const width = 270 / Math.max(shares.length, 10);
  return (
    <figure>
      <svg
        id="chart"
        viewBox="0 0 310 112"
        role="img"
        aria-label={`${t("chartTitle")}: ${shares.map(percent).join(", ")}`}
      >
        {[0, 0.5, 1].map((part) => (
          <g transform={`translate(0 ${106 - 100 * part})`}>
            <path d="M38 0H310" />
            <text x="33" y="4">
              {top * part}%
            </text>
          </g>
        ))}
        {shares.map((share, index) => {
          const height = Math.max(1, (10_000 * share) / top);
          return (
            <rect
              x={40 + index * width}
              y={106 - height}
              width={0.8 * width}
              height={height}
              rx="1.5"
            />
          );
        })}
      </svg>
      <figcaption>{t("chartTitle")}</figcaption>
    </figure>
  );
}

function Figures({ games }: { games: readonly Game[] }) {
  const shares = games.flatMap((game) => shareFound(game) ?? []);
  const recent = shares.slice(0, gamesInChart).reverse();
  const words = games.flatMap((game) => [...game.words.keys()]);
  const figures = [
    [t("games"), games.length],
    [t("bestScore"), games.reduce((best, game) => Math.max(best, pointsOf(game)), 0)],
    [
      t("longestWord"),
      words.reduce((longest, word) => (word.length > longest.length ? word : longest), "–"),
    ],
    [t("dailyStreak"), streak.value],
  ];
  return (
    <>
      <dl id="figures">
        {figures.map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {recent.length > 0 && <Chart shares={recent} />}
    </>
  );
}

function PastDailies() {
  const chosen = useSignal("");
  const isPast = chosen.value >= "2000" && chosen.value <= today.value;
  return (
    <>
      <h3>{t("pastDailies")}</h3>
      <div id="past-days" class="chips">
        {[1, 2, 3, 4, 5, 6].map((back) => {
          const day = daysBefore(today.value, back);
          return (
            <button key={day} onClick={() => playDaily(day)}>
              {nameOfDay(day)}
              {dailyGame(day) && " ✓"}
            </button>
          );
        })}
      </div>
      <div class="fields">
        <TextField
          id="past-day"
          label={t("anotherDay")}
          value={chosen.value}
          more={{ type: "date", min: "2000-01-01", max: today.value }}
          onChange={(day) => (chosen.value = day)}
        />
        <div class="buttons">
          <button id="play-past" disabled={!isPast} onClick={() => playDaily(chosen.value)}>
            {t("playThatDay")}
          </button>
        </div>
      </div>
    </>
  );
}

export function History() {
  const games = finished.value;
  const shown = useSignal(gamesOnAPage);
  const controls = (
    <div class="lobby">
      <button id="to-lobby" class="quiet" onClick={() => goTo("lobby")}>
        {t("backToLobby")}
      </button>
      <h2>{t("yourGames")}</h2>
      {games.length > 0 ? <Figures games={games} /> : <p>{t("noGamesYet")}</p>}
      {missed.value.length > 0 && (
        <>
          <h3>{t("missedMost")}</h3>
          <ul id="missed-most" class="chips">
            {missed.value.slice(0, 12).map(([word, times]) => (
              <li key={word}>
                {word} <small>×{times}</small>
              </li>
            ))}
          </ul>
          <div class="buttons">
            <button id="practise" class="primary" onClick={() => playNew("practice")}>
              {t("practise")}
            </button>
          </div>
        </>
      )}
      <Messages id="board-message" isMain />
      <PastDailies />
      <ul id="games" class="games">
        {games.slice(0, shown.value).map((game) => {
          const share = shareFound(game);
          return (
            <GameButton
              key={game.id}
              game={game}
              more={share === undefined ? "" : ` · ${percent(share)}%`}
            />
          );
        })}
      </ul>
      {games.length > shown.value && (
        <button class="quiet" onClick={() => (shown.value += 5 * gamesOnAPage)}>
          {t("showMore", games.length - shown.value)}
        </button>
      )}
    </div>
  );
  return <Layout stage="history" controls={controls} />;
}
