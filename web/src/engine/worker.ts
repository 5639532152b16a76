// Runs the WebAssembly engine, one request at a time.

import { about, BoggleError, Solver } from "boggle-engine";
import type { Answer, Calls, Request, Settings, Solution, Word } from "./protocol";

const wordsOnAPage = 300;
let list = new Uint8Array();
let loaded: { key: string; solver: Solver; notices: string[] } | undefined;

async function solverFor(settings: Settings): Promise<NonNullable<typeof loaded>> {
  const key = JSON.stringify(settings);
  if (loaded?.key === key) return loaded;
  const own = list.length > 0 && { dict: new File([list], "Your list"), vocabulary: undefined };
  const solver = await Solver.create({ ...settings, ...own });
  const notices = solver.notices.map((notice) =>
    notice.replace("the option dict", '"Your own word list"'),
  );
  return (loaded = { key, solver, notices });
}

function grouped({ points, words }: { points: number; words: Word[] }): Solution {
  const byLength: Word[][] = [];
  for (const word of words) (byLength[word.length] ??= []).push(word);
  const groups = byLength.flatMap((group, length) => ({
    length,
    points: group[0]?.points ?? 0,
    count: group.length,
    pages: Array.from({ length: Math.ceil(group.length / wordsOnAPage) }, (_, page) =>
      JSON.stringify(group.slice(page * wordsOnAPage, (page + 1) * wordsOnAPage)),
    ),
  }));
  return { points, count: words.length, groups: groups.reverse() };
}

const calls: { [Kind in keyof Calls]: (request: Calls[Kind][0]) => Promise<Calls[Kind][1]> } = {
  choices: async () => (await about()).choices,
  async prepare({ settings }) {
    const { solver, notices } = await solverFor(settings);
    return { words: solver.wordCount, notices, minLength: solver.minLength };
  },
  parse: async ({ settings, board }) =>
    (await Solver.create({ ...settings, words: [] })).readBoard(board),
  solve: async ({ settings, board, through }) =>
    grouped(
      (await solverFor(settings)).solver.solve(board, { through: through ?? undefined }) as never,
    ),
  check: async ({ settings, board, word }) =>
    (await solverFor(settings)).solver.checkWords(board, [word]) as never,
  roll: async ({ settings, order }) =>
    (await solverFor(settings)).solver.generate(order)[0] as never,
};

async function answerTo(request: Request): Promise<Answer> {
  if (request.list) [list, loaded] = [request.list.slice(), undefined];
  try {
    return await calls[request.kind](request as never);
  } catch (error) {
    if (!(error instanceof BoggleError)) throw error;
    const cause = error.kind === "other" ? error.message : error.message.replace(/;.*/, "");
    return { error: cause, kind: error.kind === "incomplete" ? "other" : error.kind };
  }
}

addEventListener("message", (event: MessageEvent<Request>) => {
  void answerTo(event.data)
    .catch((error: unknown) => ({ error: `the solver failed: ${String(error)}` }))
    .then((answer) => postMessage(answer));
});
