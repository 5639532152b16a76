// Which languages some letters may be of, so that the page can offer one.

const ownLetters: Record<string, string> = {
  es: "áéíñóúü",
  fr: "àâæçèéêëîïôœùûüÿ",
  de: "äöüß",
  it: "àèéìòù",
  pt: "àáâãçéêíóôõú",
  pl: "ąćęłńóśźż",
  nl: "ëïéèöüĳ",
  ru: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  sv: "åäöé",
  da: "åæøé",
  no: "åæøé",
  fi: "åäö",
  ca: "àçèéíïòóúü",
  hr: "čćđšž",
  tr: "çğıöşüâ",
  el: "αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",
  he: "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
  fa: "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءأؤئيك",
};

/** The letters of a text past a to z, with repeats. */
export const unusualLetters = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}]|[a-z]/gu, "");

/** Up to three that have the most of these letters, if `language` lacks a fair part of them. */
export function languagesFor(letters: string, language: string): string[] {
  const all = Array.from(letters);
  const countIn = (code: string) =>
    all.filter((letter) => ownLetters[code]?.includes(letter)).length;
  const counts = Object.keys(ownLetters).map((code) => ({ code, count: countIn(code) }));
  const most = Math.max(...counts.map(({ count }) => count));
  if (language === "none" || countIn(language) >= 0.9 * most) return [];
  return counts.flatMap(({ code, count }) => (count === most ? [code] : [])).slice(0, 3);
}
