import type { ChangedMatches, PlayerRecord, ResetLink, Role, Self } from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { isolated } from '@battleship/ui';
import { quietly, type Offer } from '../actions/offer';
import type { AdminClient } from '../admin-client';
import { when } from '../lists/times';
import { sanctionsOn } from './sanctions';

const ROLES: readonly (readonly [Role, string])[] = [
  ['player', 'Player'],
  ['moderator', 'Moderator: players, reports and inspecting'],
  ['admin', 'Admin: also roles, erasing, voiding and rewinding'],
];

/** What this member of staff could do to this player. */
export function playerOffers(api: AdminClient, self: Self, player: PlayerRecord): Offer[] {
  const subject = { kind: 'players', id: player.id } as const;
  const name = isolated(player.name);
  const plain =
    (verb: string, fields = {}): Offer['run'] =>
    (reason) =>
      quietly(api.act(subject, verb, { reason, ...fields }));
  const inBulk =
    (verb: string, done: string): Offer['run'] =>
    async (reason) => {
      const reply = await api.act<ChangedMatches>(subject, verb, { reason });
      if (!reply.ok) return reply;
      const { matches, underWay, leftToOthers } = reply.value;
      const count = underWay
        ? `Matches being ${done}: ${matches}. That goes on by itself.`
        : `Matches ${done}: ${matches}.`;
      const own = leftToOthers
        ? ` Left to another admin, as you played in them: ${leftToOthers}.`
        : '';
      return accept({ text: count + own });
    };

  const { ban, rename, hide } = sanctionsOn(player, (verb, reason, fields) =>
    api.act(subject, verb, { reason, ...fields }),
  );
  const unban: Offer = {
    label: 'Lift ban',
    confirm: 'Lift ban',
    title: `Lift the ban on ${name}?`,
    consequence: 'They can play again at once. Matches that the ban resigned stay lost.',
    run: plain('unban', { until: player.ban?.until }),
  };
  const unhide: Offer = {
    label: 'Show on leaderboards',
    confirm: 'Show',
    title: `Show ${name} again?`,
    consequence: 'They return to the leaderboards.',
    run: plain('hide', { hidden: false }),
  };
  const signOut: Offer = {
    label: 'Sign out everywhere',
    confirm: 'Sign out',
    title: `Sign ${name} out everywhere?`,
    consequence: 'Every sign-in and API token of theirs ends.',
    warning: player.guest ? 'A guest has no password, and so can never get back in.' : undefined,
    run: plain('sign-out'),
  };
  const reset: Offer = {
    label: 'Password reset link',
    confirm: 'Issue link',
    title: `Issue a link for ${name}?`,
    consequence: 'Whoever opens it can choose the account’s password, so be sure who is asking.',
    run: async (reason) => {
      const reply = await api.act<ResetLink>(subject, 'reset-link', { reason });
      if (!reply.ok) return reply;
      const { link, until } = reply.value;
      return accept({
        link,
        text: `Send them this link. It works once, until ${when(until)}, and is not shown again.`,
      });
    },
  };
  const role: Offer = {
    label: 'Change role',
    confirm: 'Change role',
    title: `Change the role of ${name}?`,
    consequence: 'It holds from their next request. No admin can demote another.',
    field: { label: 'New role', options: ROLES.filter(([value]) => value !== player.role) },
    run: (reason, value) => quietly(api.act(subject, 'role', { reason, role: value })),
  };
  const voidAll: Offer = {
    label: 'Void all matches',
    confirm: 'Void all',
    title: `Void every match of ${name}?`,
    isGrave: true,
    consequence:
      'Each result is taken back from both sides’ ratings, statistics and leaderboards. It can be undone.',
    run: inBulk('void', 'voided'),
  };
  const unvoidAll: Offer = {
    label: 'Restore matches',
    confirm: 'Restore',
    title: `Restore the matches of ${name}?`,
    consequence: 'Those that were voided all at once from this page count again.',
    run: inBulk('unvoid', 'restored'),
  };
  const erase: Offer = {
    label: 'Erase',
    confirm: 'Erase',
    title: `Erase ${name}?`,
    isGrave: true,
    consequence:
      'Their names, sign-ins and staff notes are deleted, and unfinished matches resigned. Replays remain, against “Former captain”.',
    warning: 'This cannot be undone.',
    run: plain('erase'),
  };

  const isAdmin = self.role === 'admin';
  if (player.id === self.id) return isAdmin ? [role] : [];
  if (player.role === 'admin' || player.role === self.role) return [];
  if (player.erased) return isAdmin ? [voidAll, unvoidAll] : [];
  return [
    rename,
    player.ban ? unban : ban,
    signOut,
    player.hidden ? unhide : hide,
    ...(player.guest ? [] : [reset]),
    ...(isAdmin && !player.guest ? [role] : []),
    ...(isAdmin ? [voidAll, unvoidAll, erase] : []),
  ];
}
