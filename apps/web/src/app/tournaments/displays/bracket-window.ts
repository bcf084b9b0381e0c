import type { Bracket, BracketTie } from '@battleship/contracts';

/** A round with more ties than this is shown in parts. */
export const TIES_IN_A_PART = 8;

/** The piece of a bracket that is in view: some rounds side by side, and one part of their ties. */
export interface BracketWindow {
  readonly columns: Bracket['rounds'];
  readonly thirdPlace: BracketTie | undefined;
  /** Both from 0. */
  readonly first: number;
  readonly part: number;
  readonly parts: number;
}

const mainTies = (round: Bracket['rounds'][number] | undefined): BracketTie[] =>
  round?.ties.filter(({ isThirdPlace }) => !isThirdPlace) ?? [];

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** Up to `width` rounds, from the one at `from` or, near the final, from an earlier one. */
export function windowOn(
  { rounds }: Bracket,
  { from, width, part: wanted }: { from: number; width: number; part: number },
): BracketWindow {
  const first = within(from, rounds.length - width);
  const parts = Math.max(1, Math.ceil(mainTies(rounds[first]).length / TIES_IN_A_PART));
  const part = within(wanted, parts - 1);
  const shown = rounds.slice(first, first + width);
  const columns = shown.map((round, column) => {
    const size = TIES_IN_A_PART >> column;
    return { round: round.round, ties: mainTies(round).slice(part * size, (part + 1) * size) };
  });
  const thirdPlace = shown.at(-1)?.ties.find(({ isThirdPlace }) => isThirdPlace);
  return { columns, thirdPlace, first, part, parts };
}

/** The parts of the round at `index` that have a tie of some kind, in order. */
export function partsWith(
  { rounds }: Bracket,
  index: number,
  isWanted: (tie: BracketTie) => boolean,
): number[] {
  const parts = mainTies(rounds[index]).flatMap((tie, at) =>
    isWanted(tie) ? Math.floor(at / TIES_IN_A_PART) : [],
  );
  return [...new Set(parts)];
}
