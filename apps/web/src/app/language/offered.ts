import { chooseLanguage } from '@battleship/words';

/** A language, and the relative paths of the two files that the build has cut it into. */
export interface Offer {
  readonly code: string;
  readonly name: string;
  /** All but its messages, and those that the first screen shows. */
  readonly first: string;
  readonly rest: string;
}

const parse: (json: string) => readonly [Offer, ...Offer[]] = JSON.parse;

/** English comes first. `tools/cut-languages.mjs` writes the list into the page. */
export const OFFERED = parse(document.getElementById('languages')?.textContent ?? '');

/** The language that was chosen in Settings or, for `null`, the browser's. */
export function offerFor(chosen: string | null): Offer {
  const code = chooseLanguage(
    [chosen ?? '', ...navigator.languages],
    OFFERED.map((offer) => offer.code),
  );
  return OFFERED.find((offer) => offer.code === code) ?? OFFERED[0];
}
