// A game under way, and its result.

import { useComputed, useSignal } from "@preact/signals";
import type { Word } from "boggle-engine";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { addressOf } from "../address/history";
import { Board } from "../board/board";
import { Caption } from "../board/caption";
import type { Calls } from "../engine/protocol";
import { termsInWords } from "../settings/word-source";
import { item, newId } from "../storage/records";
import type { Stored } from "../storage/store";
import { minutesOf, nameOfDay, t } from "../text/text";
import { wordsFor } from "../text/wording";
import { asTyped } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { Share } from "../ui/share";
import { type Spotlight, useSpotlight } from "../words/list";
import { WordBar } from "../words/word-bar";
import {
  currentHint,
  type Game,
  hintsTaken,
  isOver,
  nextHint,
  pointsOf,
  secondsLeft,
  targetsOf,
  targetsToKeep,
} from "./game";
import { timerInWords } from "./lobby";
import { Progress } from "./progress";
import { gameRecords } from "./records";
import { Referee } from "./referee";
import { end, goTo, now, streak, today, viewOfTable } from "./state";

type Kept = Stored<Game>;

function Scoreboard({ game }: { game: Kept }) {
  const left = secondsLeft(game, now.value);
  const { day } = game.terms;
  const name = day && (day === today.value ? t("todaysBoard") : t("dailyOf", nameOfDay(day)));
  const clock =
    left === 0
      ? t("timeIsUp")
      : game.endedAt !== undefined
        ? t("finished")
        : left !== null
          ? minutesOf(left)
          : (name ?? t("noTimer"));
  const about = [clock !== name && name, termsInWords(game.terms.settings)]
    .filter(Boolean)
    .join(" · ");
  return (
    <div id="scoreboard">
      <span
        id="clock"
        role="timer"
        class={left && left <= 10 && game.endedAt === undefined ? "urgent" : undefined}
      >
        {clock}
      </span>
      <span id="score">
        {t("pointCount", pointsOf(game))}
        {game.rival && ` · ${t("toBeat", game.rival.points)}`}
      </span>
      {about && <small>{about}</small>}
    </div>
  );
}

function GameBoard(props: {
  game: Kept;
  answers: Calls["answers"][1];
  referee?: Referee;
  spotlight: Spotlight;
}) {
  const { game, answers, referee, spotlight } = props;
  const tracer = referee?.tracer;
  const word = spotlight.pointed.value ?? spotlight.chosen.value;
  const traced = tracer?.drawnPath.value ?? [];
  const hint = referee && currentHint(game)?.[0];
  const hinted =
    hint === undefined ? undefined : answers.words.find((answer) => answer.word === hint)?.path[0];
  return (
    <Board
      tiles={answers.tiles}
      settings={game.terms.settings}
      route={traced.length > 0 ? { path: traced } : word}
      marks={{ cursor: tracer?.cursor.value, hinted }}
      tray={tracer && { ...tracer.handlers, "aria-description": t("tracingKeys") }}
    />
  );
}

function Verdict({ referee }: { referee: Referee }) {
  const { letters, note, tone } = referee.verdict.value;
  return (
    <p
      id="verdict"
      role="status"
      data-tone={tone}
      style={{ "--letters": Math.max(1, letters.length) }}
    >
      <b>{letters}</b> <span>{note && ("code" in note ? wordsFor(note) : t(...note))}</span>
    </p>
  );
}

function Hint({ game, hasNone }: { game: Game; hasNone: boolean }) {
  const [word = "", shown = 0] = currentHint(game) ?? [];
  const letters = Array.from(word, (letter, i) => (i < shown ? letter.toUpperCase() : "_"));
  return (
    <p id="hint-text" class="message" role="status">
      {word
        ? `${letters.join(" ")} (${t("letterCount", letters.length)})`
        : hasNone && t("foundThemAll")}
    </p>
  );
}

/** Its field goes with it when the game ends, and so do any letters in that. */
function Playing({
  game,
  answers,
  referee,
}: {
  game: Kept;
  answers: readonly Word[];
  referee: Referee;
}) {
  const field = useRef<HTMLInputElement>(null);
  const hasNone = useSignal(false);
  useEffect(() => {
    // Letters typed anywhere in a game go to its field.
    const onKey = ({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
      if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !(target as Element).matches("select"))
        field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    const typed = field.current?.value.trim();
    if (field.current) field.current.value = "";
    if (typed) void referee.claim(typed);
    else referee.tracer.submit();
  };
  const hint = () => {
    const next = nextHint(game, targetsOf(answers), Math.random());
    hasNone.value = !next;
    if (next) gameRecords.change(game.id, { hints: item(...next) });
  };
  return (
    <>
      <Verdict referee={referee} />
      <form id="claim" class="buttons" onSubmit={submit}>
        <input
          id="play-word"
          ref={field}
          {...asTyped}
          aria-label={t("typeAWord")}
          placeholder={t("typeAWord")}
          maxLength={255}
        />
        <button>{t("enter")}</button>
        <button id="hint" type="button" onClick={hint}>
          {t("hint")}
        </button>
        <button id="finish" type="button" onClick={() => confirm(t("askToEnd")) && end(game)}>
          {t("end")}
        </button>
      </form>
      <Hint game={game} hasNone={hasNone.value} />
      <button id="to-lobby" class="quiet" onClick={() => goTo("lobby")}>
        {t("otherGames")}
      </button>
    </>
  );
}

function resultInWords(game: Game): string {
  const [points, hints, { rival, practice }] = [pointsOf(game), hintsTaken(game), game];
  const sentences = [
    hints > 0
      ? t("resultWithHints", points, game.words.size, hints)
      : t("result", points, game.words.size),
    rival &&
      (points > rival.points
        ? t("youWon")
        : points === rival.points
          ? t("youTied")
          : t("youLost", rival.points)),
    practice &&
      t(
        "practiceResult",
        practice.filter((word) => game.words.has(word)).length,
        practice.join(", "),
      ),
    game.terms.day && streak.value > 0 && t("streak", streak.value),
  ];
  return sentences.filter(Boolean).join(" ");
}

function Result({ game }: { game: Kept }) {
  const mark = useSignal("");
  const challenge = () => {
    mark.value = newId().slice(-6);
    gameRecords.change(game.id, { sent: item(mark.value, true) });
  };
  const { terms, seconds } = game;
  const link = addressOf(
    viewOfTable({ terms, seconds, rival: { points: pointsOf(game), seconds }, by: mark.value }),
  );
  return (
    <>
      <p id="result" role="status" tabIndex={-1}>
        {resultInWords(game)}
      </p>
      <div class="buttons">
        <button id="share" class="primary" onClick={challenge}>
          {t("challenge")}
        </button>
        <button id="again" onClick={() => goTo("lobby")}>
          {t("playAgain")}
        </button>
      </div>
      {mark.value && <Share link={link} hasCode />}
    </>
  );
}

function ChosenWord({
  game,
  spotlight,
  inCaption,
}: {
  game: Game;
  spotlight: Spotlight;
  inCaption?: boolean;
}) {
  const word = spotlight.chosen.value;
  if (inCaption) return <Caption word={word} minLength={0} />;
  return (
    <WordBar
      word={word}
      settings={game.terms.settings}
      onClose={() => (spotlight.chosen.value = null)}
    />
  );
}

export function GameTable({
  game,
  answers,
  isOwn,
}: {
  game: Kept;
  answers: Calls["answers"][1];
  isOwn?: boolean;
}) {
  const { id, terms, rival, seconds } = game;
  const spotlight = useSpotlight();
  const hasEnded = useComputed(() => isOver(gameRecords.get(id) ?? game, now.value)).value;
  const referee = useMemo(
    () => new Referee(id, terms, answers.tiles, (word) => (spotlight.chosen.value = word)),
    [id, answers],
  );
  useLayoutEffect(() => {
    if (!game.targets)
      gameRecords.change(id, {
        targets: targetsToKeep(answers.words),
      });
  }, [id]);
  useLayoutEffect(() => {
    spotlight.chosen.value = null;
    // The control that had the focus is gone. A phone is not to raise its keyboard for that.
    if (
      document.activeElement?.matches("body, [tabindex='-1']") &&
      matchMedia("(hover: hover)").matches
    )
      document.getElementById(hasEnded ? "result" : "play-word")?.focus({ preventScroll: true });
  }, [hasEnded]);
  const timersDiffer = rival && rival.seconds !== seconds;
  return (
    <Layout
      stage={hasEnded ? "over" : "playing"}
      board={
        <>
          <Scoreboard game={game} />
          <GameBoard {...{ game, answers, spotlight }} referee={hasEnded ? undefined : referee} />
          {hasEnded && <ChosenWord {...{ game, spotlight }} inCaption />}
        </>
      }
      controls={
        <>
          {hasEnded ? (
            <Result game={game} />
          ) : (
            <Playing {...{ game, referee }} answers={answers.words} />
          )}
          <Messages
            id="board-message"
            isMain
            notices={[
              isOwn && ["yourOwnChallenge"],
              timersDiffer && ["timersDiffer", timerInWords(rival.seconds), timerInWords(seconds)],
              !hasEnded && game.practice && ["practiceNote", game.practice.length],
            ]}
          />
        </>
      }
      results={
        <>
          <Progress {...{ game, spotlight }} answers={answers.words} isOver={hasEnded} />
          {hasEnded && <ChosenWord {...{ game, spotlight }} />}
        </>
      }
    />
  );
}
