import type { PlayerRecord } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { isolated } from '@battleship/ui';
import { adminPlayersText } from '@battleship/words/admin/players';
import { quietly, type Offer } from '../actions/offer';
import { when } from '../lists/times';

const HOUR_MS = 60 * 60 * 1000;
/** How long a ban can last, in hours. */
const TERMS = [
  ['1', 'term.hour'],
  ['24', 'term.day'],
  ['168', 'term.week'],
  ['720', 'term.month'],
  ['8760', 'term.year'],
  ['', 'term.forGood'],
] as const;

export type Sanction =
  | { readonly type: 'ban'; readonly until: number | null }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'hide' };

export function banInWords({ until, reason }: NonNullable<PlayerRecord['ban']>): string {
  return until === null
    ? adminPlayersText('bannedForGood', { reason })
    : adminPlayersText('bannedUntil', { until: when(until), reason });
}

/** The sanctions that are offered both on a player's page and on a report about them. */
export function sanctionsOn(
  player: PlayerRecord,
  send: (reason: string, sanction: Sanction) => Promise<Result<unknown>>,
): Readonly<Record<Sanction['type'], Offer>> {
  const name = isolated(player.name);
  return {
    ban: {
      label: adminPlayersText('ban.label'),
      confirm: adminPlayersText('ban.confirm'),
      title: adminPlayersText('ban.title', { name }),
      isDangerous: true,
      consequence: adminPlayersText('ban.consequence'),
      warning: player.ban ? adminPlayersText('ban.warning') : undefined,
      field: {
        label: adminPlayersText('ban.field'),
        options: TERMS.map(([hours, key]) => [hours, adminPlayersText(key)]),
        usual: '24',
      },
      run: (reason, hours) =>
        quietly(
          send(reason, { type: 'ban', until: hours ? Date.now() + Number(hours) * HOUR_MS : null }),
        ),
    },
    rename: {
      label: adminPlayersText('rename.label'),
      confirm: adminPlayersText('rename.confirm'),
      title: adminPlayersText('rename.title', { name }),
      consequence:
        player.guest || player.bot
          ? adminPlayersText('rename.consequenceForGuest')
          : adminPlayersText('rename.consequence'),
      field: { label: adminPlayersText('rename.field') },
      run: (reason, value) => quietly(send(reason, { type: 'rename', name: value })),
    },
    hide: {
      label: adminPlayersText('hide.label'),
      confirm: adminPlayersText('hide.confirm'),
      title: adminPlayersText('hide.title', { name }),
      consequence: adminPlayersText('hide.consequence'),
      run: (reason) => quietly(send(reason, { type: 'hide' })),
    },
  };
}
