// Playing a word search or a Strands board.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import { labelOf, tileAt } from "../board/tile";
import { Tracer } from "../board/tracer";
import type { Calls, Cell, Route } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { languageOf } from "../settings/settings";
import { item } from "../storage/records";
import type { Phrase } from "../text/format";
import { t } from "../text/text";
import { Layout } from "../ui/layout";
import { Messages, SavedRemover } from "../ui/notes";
import type { Tone } from "../ui/work";
import { type Headway, type Hunt, idOfHunt, wordAlong, wordToHint } from "./hunt";
import { huntRecords } from "./records";

const nameOf = ({ title, kind }: Hunt) => title?.trim() || t(`kind:${kind}`);

const headwayAt = (hunt: Hunt): Headway =>
  huntRecords.get(idOfHunt(hunt)) ?? { found: new Map(), hints: new Map() };

/** The puzzle is kept with it, so another tab may have removed its record. */
const keep = (hunt: Hunt, headway: Parameters<typeof huntRecords.change>[1]) =>
  huntRecords.change(idOfHunt(hunt), { ...hunt, ...headway });

function useTracer(hunt: Hunt, { tiles, routes }: Calls["hunt"][1]) {
  const verdict = useSignal<{ letters?: string; note?: Phrase; tone?: Tone }>({});
  const tracer = useMemo(() => {
    // Of two words with the same letters, one that is not yet found is meant.
    const isFound = ({ word }: Route) => Number(headwayAt(hunt).found.has(word));
    const along = (path: readonly Cell[]) =>
      wordAlong(
        path,
        hunt.kind,
        tiles,
        [...routes].sort((a, b) => isFound(a) - isFound(b)),
      );
    const lettersOn = (path: readonly Cell[]) =>
      path.map((cell) => labelOf(tileAt(tiles, cell), languageOf(hunt.settings))).join("");
    const rule = (path: readonly Cell[]): [Phrase, Tone] => {
      const { route, isInPlace } = along(path) ?? {};
      if (!route) return [["notHidden"], "bad"];
      if (headwayAt(hunt).found.has(route.word)) return [["alreadyFound"], "plain"];
      if (!isInPlace) return [["onOtherTiles"], "plain"];
      keep(hunt, { found: item(route.word, true) });
      return [[route.spangram ? "foundSpangram" : "foundHidden"], "good"];
    };
    return new Tracer(tiles, hunt.settings, {
      onChange: (path) => (verdict.value = { letters: lettersOn(path) }),
      isWord(path) {
        const { route, isInPlace } = along(path) ?? {};
        return route !== undefined && isInPlace === true && !headwayAt(hunt).found.has(route.word);
      },
      onWord(path) {
        const [note, tone] = rule(path);
        verdict.value = { letters: lettersOn(path), note, tone };
      },
    });
  }, [hunt, routes]);
  return { tracer, verdict };
}

function Words({ hunt, found }: { hunt: Hunt; found: Headway["found"] }) {
  const shown =
    hunt.kind === "search" ? hunt.hidden : hunt.hidden.filter((word) => found.has(word));
  return (
    <>
      <h2 id="hunt-count" aria-live="polite">
        <strong>{t("someOfWords", found.size, hunt.hidden.length)}</strong>
      </h2>
      <ul id="hunt-words" class="chips">
        {shown.map((word) => (
          <li key={word}>
            {found.has(word) && hunt.kind === "search" ? <s>{word}</s> : word}
            {found.has(word) && <span class="unseen">{t("found")}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Table(props: { hunt: Hunt; layout: Calls["hunt"][1]; children: ComponentChildren }) {
  const { hunt, layout } = props;
  const { found, hints } = headwayAt(hunt);
  const { tracer, verdict } = useTracer(hunt, layout);
  const next = wordToHint({ found, hints }, layout.routes);
  const taken = hints.get(next?.word ?? "") ?? 0;
  const lit =
    taken === 0 || !next ? [] : hunt.kind === "search" ? next.path.slice(0, 1) : next.path;
  const traced = tracer.drawnPath.value;
  const startAgain = () => {
    if (!confirm(t("askToStartAgain"))) return;
    const without = (map: ReadonlyMap<string, unknown>) =>
      new Map(Array.from(map.keys(), (word) => [word, null]));
    keep(hunt, { found: without(found), hints: without(hints) });
    verdict.value = {};
  };
  const { letters = "", note, tone = "plain" } = verdict.value;
  const hint: Phrase | undefined =
    !next || taken === 0
      ? undefined
      : hunt.kind === "search"
        ? ["hintStarts", next.word]
        : [next.spangram ? "spangramIsLit" : "wordIsLit", next.path.length];
  return (
    <Layout
      stage="hunting"
      board={
        <>
          <h2 id="hunt-title">{nameOf(hunt)}</h2>
          <Board
            tiles={layout.tiles}
            settings={hunt.settings}
            route={{ path: traced.length > 0 || taken < 2 ? traced : (next?.path ?? []) }}
            bands={layout.routes.filter(({ word }) => found.has(word))}
            lit={lit}
            marks={{ cursor: tracer.cursor.value }}
            tray={{ ...tracer.handlers, "aria-description": t("tracingKeys") }}
          />
        </>
      }
      controls={
        <p
          id="verdict"
          role="status"
          data-tone={next ? tone : "good"}
          style={{ "--letters": Math.max(1, letters.length) }}
        >
          <b>{letters}</b> <span>{next ? note && t(...note) : t("foundThemAll")}</span>
        </p>
      }
      results={
        <>
          <Words {...{ hunt, found }} />
          <div class="buttons">
            <button
              id="hint"
              aria-disabled={!next || taken >= 2}
              onClick={() => next && keep(hunt, { hints: item(next.word, Math.min(taken + 1, 2)) })}
            >
              {t("hint")}
            </button>
            <button id="start-again" onClick={startAgain}>
              {t("startAgain")}
            </button>
          </div>
          <Messages id="board-message" isMain notices={[hint, [`howTo:${hunt.kind}`]]} />
          {props.children}
        </>
      }
    />
  );
}

export function HuntScreen({ hunt, onLeave }: { hunt: Hunt; onLeave: () => void }) {
  const { kind, board, size, hidden, settings } = hunt;
  const { value, fault } = useAnswer("hunt", { kind, board, size, hidden }, settings);
  const leave = (
    <button id="to-lobby" class="quiet" onClick={onLeave}>
      {t("otherGames")}
    </button>
  );
  if (value)
    return (
      <Table hunt={hunt} layout={value}>
        {leave}
      </Table>
    );
  return (
    <Layout
      controls={
        fault && (
          <>
            <Messages id="board-message" isMain faults={[fault]} />
            {leave}
          </>
        )
      }
    />
  );
}

export function KeptHunts({ onOpen }: { onOpen: (hunt: Hunt) => void }) {
  const all = huntRecords.all.value;
  if (all.length === 0) return null;
  return (
    <div id="hunts">
      <h3>{t("yourPuzzles")}</h3>
      {all.map(({ id, kind, settings, board, size, hidden, title, found }) => {
        const hunt = { kind, settings, board, size, hidden, title };
        return (
          <div key={id} class="saved">
            <button class="quiet" onClick={() => onOpen(hunt)}>
              {nameOf(hunt)}
            </button>
            <small>{t("someOfWords", found.size, hidden.length)}</small>
            <SavedRemover name={nameOf(hunt)} onClick={() => huntRecords.remove(id)} />
          </div>
        );
      })}
    </div>
  );
}
