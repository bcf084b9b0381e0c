import type { Format } from './rules';

/** How a match is run, apart from the rules of its battle: one answer to each question that code asks. */
export interface Policy {
  /**
   * A `duel` is one against one, with a rival, and can be rated or aborted. A `hunt` is one captain
   * against a fleet that never fires, and is neither won nor lost.
   */
  readonly contest: 'duel' | 'free-for-all' | 'hunt';
  /** The host takes a seat, or is a shared screen that takes none and runs the room. */
  readonly host: 'captain' | 'screen';
  /** Placement begins when the last seat is taken, or when somebody in the room asks. */
  readonly start: 'when-full' | 'on-request';
  /** In `open` seating people come and go before a battle, take AIs' seats, and wait for the next. */
  readonly seating: 'fixed' | 'open';
  /** Each sector is a board of its own, or all lie on one ocean with one set of labels. */
  readonly drawing: 'boards' | 'ocean';
  /** Whether the others see where the captain to move is aiming. */
  readonly aim: 'private' | 'shown';
  /** `forfeit` after three turns run out, or `skip` the turns of whoever is disconnected. */
  readonly absence: Format['absence'];
  /** Who may pause, set the clock or go back to the lobby: nobody, or the screen and those who still play. */
  readonly pausing: 'nobody' | 'room';
  /** A rematch is `agreed` by both captains, is the `next-round`, which anybody in the room opens, or there is `none`. */
  readonly rematch: 'agreed' | 'next-round' | 'none';
  /** A match that everybody has left `waits` for days, `ends` within minutes since others wait for it, or is `kept` for ever. */
  readonly desertion: 'waits' | 'ends' | 'kept';
  /** An abort is put down to a rival who has long been `away`, or always to the `quitter`, who would gain otherwise. */
  readonly blame: 'away' | 'quitter';
  /** Whether a shot can be fired again, after a rewind or in a branch, or be fired with a hint. */
  readonly secondChances: 'allowed' | 'none';
}

const DUEL = {
  contest: 'duel',
  host: 'captain',
  start: 'when-full',
  seating: 'fixed',
  drawing: 'boards',
  aim: 'private',
  pausing: 'nobody',
  rematch: 'agreed',
  desertion: 'waits',
  blame: 'away',
  secondChances: 'allowed',
} as const;

const PARTY = {
  contest: 'free-for-all',
  host: 'screen',
  start: 'on-request',
  seating: 'open',
  drawing: 'ocean',
  aim: 'shown',
  pausing: 'room',
  rematch: 'next-round',
  desertion: 'waits',
  blame: 'away',
  secondChances: 'allowed',
} as const;

const IN_TOURNAMENT = { rematch: 'none', desertion: 'ends', blame: 'quitter' } as const;

const HUNT = {
  contest: 'hunt',
  rematch: 'none',
  desertion: 'kept',
  secondChances: 'none',
} as const;

/** What a match is played for, if for more than itself. */
interface Occasion {
  readonly tournament?: object;
  readonly hunt?: object;
}

/** The one reader of a log's `sharedScreen` and `absence`. */
export function policyOf(
  { sharedScreen, absence }: Format,
  { tournament, hunt }: Occasion = {},
): Policy {
  return {
    ...(sharedScreen ? PARTY : DUEL),
    ...(tournament && IN_TOURNAMENT),
    ...(hunt && HUNT),
    absence,
  };
}
