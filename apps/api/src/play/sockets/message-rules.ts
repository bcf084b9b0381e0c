import type { ClientMessages, Access } from '@battleship/contracts';

export interface MessageRule {
  readonly access: Access;
  /** How many one socket may send in a window. */
  readonly most: number;
}

export const WINDOW_MS = 10_000;

/** Who may send each message, and how often. One that is not listed reaches no handler. */
export const MESSAGE_RULES: ReadonlyMap<string, MessageRule> = new Map(
  Object.entries({
    watch: { access: 'reader', most: 200 },
    unwatch: { access: 'reader', most: 200 },
    command: { access: 'player', most: 500 },
    aim: { access: 'player', most: 1000 },
    suggest: { access: 'player', most: 200 },
    signal: { access: 'player', most: 100 },
    seek: { access: 'person', most: 50 },
    unseek: { access: 'reader', most: 200 },
    language: { access: 'reader', most: 50 },
    follow: { access: 'player', most: 50 },
  } satisfies Record<keyof ClientMessages, MessageRule>),
);
