// Runs the WebAssembly engine, one request at a time.

import type { EngineModule } from "#engine";
import { hasSimd } from "./simd";
import type { Answer, Request, Solution, Word } from "./protocol";

const wordsOnAPage = 300;
const loading = (hasSimd() ? import("#engine-simd") : import("#engine")).then((module) =>
  module.default(),
);

function call(engine: EngineModule, request: object): Answer {
  const text = JSON.stringify(request);
  const size = engine.lengthBytesUTF8(text) + 1;
  const pointer = engine._malloc(size);
  engine.stringToUTF8(text, pointer, size);
  const answer = engine.UTF8ToString(engine._boggle_call(pointer));
  engine._free(pointer);
  return JSON.parse(answer) as Answer;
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

async function answerTo({ list, ...request }: Request): Promise<Answer> {
  const engine = await loading;
  if (list) {
    const pointer = engine._boggle_list_buffer(list.length);
    engine.HEAPU8.set(list, pointer);
  }
  const answer = call(engine, request);
  if (request.kind !== "solve" || "error" in answer) return answer;
  return grouped(answer as { points: number; words: Word[] });
}

addEventListener("message", (event: MessageEvent<Request>) => {
  void answerTo(event.data)
    .catch((error: unknown) => ({ error: `the solver failed: ${String(error)}` }))
    .then((answer) => postMessage(answer));
});
