// Playing: a board to find words on, alone or against friends.

import { useEffect, useMemo } from "preact/hooks";
import { listFor } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { idOfHunt } from "../hunt/hunt";
import { HuntScreen } from "../hunt/screen";
import { WordsPanel } from "../settings/panels";
import { lists, nameOfList } from "../storage/lists";
import type { Note } from "../text/refusal";
import { t } from "../text/text";
import { Layout } from "../ui/layout";
import { useLater } from "../ui/use-later";
import { Messages } from "../ui/notes";
import { idOfGame } from "./game";
import { History } from "./history";
import { chooser, Invitation, Lobby } from "./lobby";
import { gameAt, goTo, now, place, type Table } from "./state";
import { GameTable } from "./table";

function AtTable({ table }: { table: Table }) {
  const { board, size, settings } = table.terms;
  const lacksList = settings.list !== undefined && !listFor(settings, lists.value);
  const { value, isFresh, ...answer } = useAnswer(
    "answers",
    lacksList ? null : { board, size },
    settings,
  );
  const fault: Note | undefined = lacksList
    ? ["gameNeedsList", nameOfList(settings.list ?? "")]
    : answer.fault;
  const latest = gameAt(table);
  const late = useLater(latest);
  // A word's verdict is drawn before the score and the lists.
  const isNewWord = late && latest && late.words.size < latest.words.size && !latest.endedAt;
  const game = isNewWord ? late : latest;
  const drawn = useMemo(
    () => game && value && <GameTable game={game} answers={value} isOwn={table.isOwn} />,
    [game, value, table],
  );
  if (!game) return <Invitation {...{ table, fault }} isReady={isFresh && value !== undefined} />;
  if (drawn) return drawn;
  const controls = fault && (
    <>
      <Messages id="board-message" isMain faults={[fault]} />
      {lacksList && <WordsPanel {...chooser()} isAlwaysClean />}
      <button id="to-lobby" class="quiet" onClick={() => goTo("lobby")}>
        {t("otherGames")}
      </button>
    </>
  );
  return <Layout controls={controls} />;
}

export function PlayScreen() {
  useEffect(() => {
    const ticking = setInterval(() => (now.value = Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const at = place.value;
  if (at === "lobby") return <Lobby />;
  if (at === "history") return <History />;
  if ("hidden" in at)
    return <HuntScreen key={idOfHunt(at)} hunt={at} onLeave={() => goTo("lobby")} />;
  return <AtTable key={idOfGame(at.terms)} table={at} />;
}
