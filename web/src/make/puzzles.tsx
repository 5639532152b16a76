// Word searches or Strands boards that have been made: their answers, and the ways to pass them on.

import { useSignal } from "@preact/signals";
import { addressOf } from "../address/history";
import { writeLink } from "../address/link";
import { Board } from "../board/board";
import { sizeOf, textOf } from "../board/tile";
import type { Kind } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { viewOfHunt } from "../hunt/hunt";
import { traitsOf } from "../settings/settings";
import { t } from "../text/text";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { Share } from "../ui/share";
import { BoardChoice, OtherSets, Output } from "./output";
import { settingsOf, sheetsOf } from "./set";
import { outcomes, place, placeOrder, set } from "./state";

export function Puzzles({ kind }: { kind: Kind }) {
  const own = set.value;
  const settings = settingsOf(own);
  const [shown, showsLink] = [useSignal(0), useSignal(false)];
  const { tiles = [], hidden = [] } = sheetsOf(own)[shown.value] ?? {};
  const puzzle = { kind, hidden, size: sizeOf(tiles), board: textOf(tiles, traitsOf(settings)) };
  const { value, fault, isFresh } = useAnswer("hunt", puzzle, settings);
  const toPlay = viewOfHunt({ ...puzzle, settings, title: own.title });
  return (
    <Layout
      stage="puzzles"
      board={
        <Board {...{ tiles, settings }} bands={isFresh && !showsLink.value ? value?.routes : []} />
      }
      controls={
        <>
          <div class="buttons">
            <button
              id="play-link"
              class="primary"
              aria-expanded={showsLink.value}
              onClick={() => (showsLink.value = !showsLink.value)}
            >
              {t("linkToPlay")}
            </button>
            <button id="try" onClick={() => (location.hash = writeLink(toPlay))}>
              {t("tryIt")}
            </button>
            <button id="reroll" onClick={placeOrder}>
              {t("anotherLayout")}
            </button>
          </div>
          {showsLink.value && <Share link={addressOf(toPlay)} hasCode />}
          <Messages
            id="make-message"
            isMain
            faults={[fault]}
            notices={outcomes.value.get(place.value.id)?.notices}
          />
          <BoardChoice shown={shown} />
          <OtherSets />
        </>
      }
      results={
        <>
          <Output />
          <ul id="made" class="chips" aria-label={t("hiddenWords")}>
            {hidden.map((word, index) => (
              <li key={word}>{kind === "strands" && index === 0 ? <b>{word}</b> : word}</li>
            ))}
          </ul>
        </>
      }
    />
  );
}
