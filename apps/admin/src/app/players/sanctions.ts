import type { Player } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isolated } from '@battleship/ui';
import { quietly, type Offer } from '../actions/offer';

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

/** The sanctions that are offered both on a player's page and on a report about them. */
export function sanctionsOn(
  player: Player,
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
      consequence: 'The new name shows everywhere, past matches included.',
      warning: player.guest
        ? undefined
        : 'They must sign in with it. They see it on Home if they are signed in now, and are not told otherwise.',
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
