import type { LiveMatches, ShownMatch } from '@battleship/contracts';
import { hasEnded } from '../boards/match-card';

const RESULT_STAYS_MS = 20_000;

/**
 * Which match is shown in each place on a page. No card ever moves or goes: a new match takes the
 * place of one whose result has been up for a while, or else a free place at the end.
 */
export class CardPlaces {
  private cards: readonly ShownMatch[] = [];
  /** When each card was first seen to have ended. */
  private readonly endedAt = new Map<string, number>();

  constructor(private readonly resultStaysMs = RESULT_STAYS_MS) {}

  /** The ids of the matches that are shown and can still change. */
  get unfinished(): string[] {
    return this.cards.flatMap((card) => (hasEnded(card) ? [] : card.id));
  }

  /** `isHeld` says whether somebody is about to choose the card in a place. */
  update(
    { matches, kept }: LiveMatches,
    limit: number,
    isHeld: (place: number) => boolean,
  ): readonly ShownMatch[] {
    const now = performance.now();
    const told = new Map([...matches, ...kept].map((match) => [match.id, match]));
    const cards = this.cards.map((card) => told.get(card.id) ?? card);
    const waiting = matches.filter(({ id }) => !cards.some((card) => card.id === id));
    for (const [place, card] of cards.entries()) {
      const endedAt = this.endedAt.get(card.id) ?? now;
      const mayGo = hasEnded(card) && now - endedAt >= this.resultStaysMs && !isHeld(place);
      const next = mayGo ? waiting.shift() : undefined;
      if (next) cards[place] = next;
      if (hasEnded(card) && !next) this.endedAt.set(card.id, endedAt);
      else this.endedAt.delete(card.id);
    }
    this.cards = [...cards, ...waiting].slice(0, limit);
    return this.cards;
  }
}
