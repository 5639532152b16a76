// Fills in the page's texts. {0} is the first argument. If that is a number, {0|is|are} is the form
// that suits it, and {0 word|words} is the number and then that form. Polish and Russian have three
// forms: for one, for a few and for many.

import type english from "./en";

export type TextKey = keyof typeof english;
export type Texts = Record<TextKey, string>;
export type Argument = string | number;
/** A text that is not in any language yet. */
export type Phrase = readonly [TextKey, ...Argument[]];

export function fillerFor(locale: string) {
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const written = (value: Argument) =>
    typeof value === "number" && Math.abs(value) >= 1000
      ? (numbers ??= new Intl.NumberFormat(locale)).format(value)
      : String(value);
  const formOf = (value: Argument, forms: string[]) => {
    const category = (plurals ??= new Intl.PluralRules(locale)).select(Number(value));
    return (category === "one" ? forms[0] : category === "few" ? forms[1] : forms.at(-1)) ?? "";
  };
  return (template: string, given: readonly Argument[]): string =>
    template.replace(/\{(\d)([ |]?)([^}]*)\}/g, (_, index: string, sign: string, forms: string) => {
      const value = given[Number(index)] ?? "";
      if (sign === "") return written(value);
      return (sign === " " ? `${written(value)} ` : "") + formOf(value, forms.split("|"));
    });
}
