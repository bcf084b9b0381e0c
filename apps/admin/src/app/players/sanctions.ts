import type { PlayerRecord } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isolated } from '@battleship/ui';
import { quietly, type Offer } from '../actions/offer';
import { when } from '../lists/times';

const HOUR_MS = 60 * 60 * 1000;
const TERMS = [
  ['1', 'An hour'],
  ['24', 'A day'],
  ['168', 'A week'],
  ['720', '30 days'],
  ['8760', 'A year'],
  ['', 'For good'],
] as const;

type Send = (
  verb: 'ban' | 'rename' | 'hide',
  reason: string,
  fields: object,
) => Promise<Result<unknown>>;

export function banInWords({ until, reason }: NonNullable<PlayerRecord['ban']>): string {
  return `Banned ${until === null ? 'for good' : `until ${when(until)}`}: ${reason}`;
}

/** The sanctions that are offered both on a player's page and on a report about them. */
export function sanctionsOn(
  player: PlayerRecord,
  send: Send,
): Readonly<Record<Parameters<Send>[0], Offer>> {
  const name = isolated(player.name);
  return {
    ban: {
      label: 'Ban',
      confirm: 'Ban',
      title: `Ban ${name}?`,
      isGrave: true,
      consequence:
        'They are disconnected at once, and resign their unfinished matches. They are shown your reason, and when the ban ends.',
      warning: player.ban
        ? 'They are banned already. That ban stays, unless this one ends later.'
        : undefined,
      field: { label: 'For how long', options: TERMS, usual: '24' },
      run: (reason, hours) =>
        quietly(
          send('ban', reason, { until: hours ? Date.now() + Number(hours) * HOUR_MS : null }),
        ),
    },
    rename: {
      label: 'Rename',
      confirm: 'Rename',
      title: `Rename ${name}?`,
      consequence: player.guest
        ? 'The new name shows everywhere, past matches included. They are told, but not why.'
        : 'The new name shows everywhere, past matches included. They are told, but not why, and the old name still signs them in until 30 days after that.',
      field: { label: 'New name' },
      run: (reason, value) => quietly(send('rename', reason, { name: value })),
    },
    hide: {
      label: 'Hide from leaderboards',
      confirm: 'Hide',
      title: `Hide ${name}?`,
      consequence:
        'They are left off every leaderboard. They can still play, and keep their rating.',
      run: (reason) => quietly(send('hide', reason, { hidden: true })),
    },
  };
}
