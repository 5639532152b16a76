// The engine's messages name its options and its files. These are the page's words for them.

const rewordings: [RegExp, string][] = [
  [/^using .*/, ""],
  [/^the option clean .*/, "only English rude words are left out"],
  [
    /^the letter values of (\w+) .*/,
    "this game's letter values are those of English. Choose English, or another game.",
  ],
  [
    /^(.+?)(:\d+)?: .*\b(binary|NUL|UTF-16|picture|image)\b.*/,
    "“$1” is not a word list. Choose a text file with a word on each line.",
  ],
  [/.*\bNUL\b.*/, "that is not text"],
  [/; put \/ between the rows.*/, ". Put / between the rows, or start a new line for each."],
  [/; for bonuses, .*/, ". Choose the game Ruzzle or Wordament."],
  [/; if the tile is just Q.*/, ". If the tile is just Q, tick “Q without U” under Rules."],
  [/; [^;]*\b(the option|the options)\b.*/, ""],
  [/; made 0 of 1$/, ""],
  [/^<spread>(:(\d+))?: /, "your words: "],
  [/^timeout\b/, "the time ran out"],
];

/** Empty for a notice that means nothing here. */
export const inPageWords = (message: string) =>
  rewordings.reduce((text, [pattern, words]) => text.replace(pattern, words), message);

export const noticesInPageWords = (notices: readonly string[]) =>
  notices.map(inPageWords).filter(Boolean);
