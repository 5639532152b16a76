// In the worker: the rounds of an evening.

import { BoggleError, type Game, type Ruling } from "boggle-engine";
import { isBlank, textOf } from "../board/tile";
import { type Settings, traitsOf } from "../settings/settings";
import { groupOf, missedGroups, type WordGroup } from "../words/groups";
import type { Calls, Context, Judgement, Round } from "./protocol";
import { forUser, noticesOf, solverFor, withOnly } from "./solvers";
import { addFolded } from "./solving";

type Request = Calls["judge"][0];

/** The engine judges again, by a list of the words that matter here with the table's rulings in it. */
async function underTheTable(
  game: Game,
  judge: Parameters<typeof withOnly<Game>>[2],
  overruled: Request["overruled"],
  settings: Settings,
): Promise<Game> {
  const ruled = (counts: boolean) =>
    overruled.flatMap(([word, own]) => (own === counts ? word : []));
  const isListed = ({ verdict }: Ruling) => !["too-short", "not-in-dictionary"].includes(verdict);
  const claimed = game.players.flatMap((player) => player.words.filter(isListed));
  const words = [...claimed.map(({ word }) => word), ...ruled(true), ...ruled(false)];
  const exclude = ruled(false).length > 0 ? ruled(false) : undefined;
  const { players } = await withOnly({ words, exclude }, settings, judge);
  for (const [i, player] of players.entries()) {
    // Only the whole list knows why it lacks a word.
    player.words = player.words.map((ruling, j) =>
      ruling.verdict === "not-in-dictionary" && !ruling.left_out_by
        ? (game.players[i]?.words[j] ?? ruling)
        : ruling,
    );
  }
  return { ...game, players };
}

function groupsOf({ players, missed }: Game): WordGroup[] {
  const groups = [...players]
    .sort((a, b) => b.points - a.points)
    .flatMap(({ name, points, words }) => {
      const struck = words.filter(({ verdict }) => verdict !== "ok");
      const good = words.filter(({ verdict }) => verdict === "ok");
      return groupOf(["playersPoints", name, points], [...good, ...struck], true, [
        "struck",
        struck.length,
      ]);
    });
  return [...groups, ...missedGroups(missed)];
}

async function judgeRound(
  { tiles, settings, words }: Round,
  request: Request,
  context: Context,
  isShown: boolean,
): Promise<Judgement> {
  const { names, overruled } = request;
  const solver = await solverFor({ ...context, settings });
  const board = textOf(tiles, traitsOf(settings));
  const sheets = new Map(names.map((name, i) => [name, words[i] ?? ""]));
  const judge = (own: typeof solver) => own.judge(board, sheets, { top: isShown ? undefined : 0 });
  let game = judge(solver);
  const notices = noticesOf(solver.messages, names);
  if (overruled.length > 0) game = await underTheTable(game, judge, overruled, settings);
  addFolded(solver, board, [...game.missed, ...game.players.flatMap((player) => player.words)]);
  return {
    points: game.players.map(({ points }) => points),
    groups: isShown ? groupsOf(game) : [],
    notices,
  };
}

export async function judge(request: Request, context: Context): Promise<Calls["judge"][1]> {
  const results: Calls["judge"][1] = [];
  for (const [index, round] of request.rounds.entries()) {
    const isReady = !isBlank(round.tiles) && round.words.some((text) => text.trim());
    try {
      results.push(
        isReady ? await judgeRound(round, request, context, index === request.shown) : null,
      );
    } catch (error) {
      if (!(error instanceof BoggleError && error.detail)) throw error;
      results.push({ fault: forUser(error.detail, request.names) });
    }
  }
  return results;
}
