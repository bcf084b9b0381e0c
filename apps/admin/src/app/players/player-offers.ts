import type { Dossier, Role, Self } from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { isolated } from '@battleship/ui';
import { adminPlayersText } from '@battleship/words/admin/players';
import { quietly, type Offer } from '../actions/offer';
import type { HttpClient } from '@battleship/client';
import { when } from '../lists/times';
import { sanctionsOn } from './sanctions';

const ROLES: readonly Role[] = ['player', 'moderator', 'admin'];

/** What this member of staff could do to this player. */
export function playerOffers(api: HttpClient, self: Self, dossier: Dossier): Offer[] {
  const { player, owner, bots, mayNot } = dossier;
  const params = { id: player.id };
  const name = isolated(player.name);
  const plain =
    (verb: 'sign-out' | 'erase'): Offer['run'] =>
    (reason) =>
      quietly(api.call(`POST admin/players/:id/${verb}`, { params, body: { reason } }));
  const inBulk =
    (verb: 'void' | 'unvoid'): Offer['run'] =>
    async (reason) => {
      const reply = await api.call(`POST admin/players/:id/${verb}`, { params, body: { reason } });
      if (!reply.ok) return reply;
      const { matches, underWay, leftToOthers } = reply.value;
      const count = underWay
        ? adminPlayersText('bulk.underWay', { verb, matches })
        : adminPlayersText('bulk.done', { verb, matches });
      const own = leftToOthers ? [adminPlayersText('bulk.leftToOthers', { leftToOthers })] : [];
      return accept({ text: [count, ...own].join(' ') });
    };

  const { ban, rename, hide } = sanctionsOn(player, (reason, sanction) => {
    switch (sanction.type) {
      case 'ban':
        return api.call('POST admin/players/:id/ban', {
          params,
          body: { reason, until: sanction.until },
        });
      case 'rename':
        return api.call('POST admin/players/:id/rename', {
          params,
          body: { reason, name: sanction.name },
        });
      case 'hide':
        return api.call('POST admin/players/:id/hide', { params, body: { reason, hidden: true } });
    }
  });
  const unban: Offer = {
    label: adminPlayersText('unban.label'),
    confirm: adminPlayersText('unban.confirm'),
    title: adminPlayersText('unban.title', { name }),
    consequence: adminPlayersText('unban.consequence'),
    run: (reason) =>
      quietly(
        api.call('POST admin/players/:id/unban', {
          params,
          body: { reason, until: player.ban?.until },
        }),
      ),
  };
  const unhide: Offer = {
    label: adminPlayersText('unhide.label'),
    confirm: adminPlayersText('unhide.confirm'),
    title: adminPlayersText('unhide.title', { name }),
    consequence: adminPlayersText('unhide.consequence'),
    run: (reason) =>
      quietly(api.call('POST admin/players/:id/hide', { params, body: { reason, hidden: false } })),
  };
  const signOut: Offer = {
    label: adminPlayersText('signOut.label'),
    confirm: adminPlayersText('signOut.confirm'),
    title: adminPlayersText('signOut.title', { name }),
    consequence: adminPlayersText(player.bot ? 'signOut.consequenceForBot' : 'signOut.consequence'),
    warning: player.guest ? adminPlayersText('signOut.warning') : undefined,
    run: plain('sign-out'),
  };
  const reset: Offer = {
    label: adminPlayersText('reset.label'),
    confirm: adminPlayersText('reset.confirm'),
    title: adminPlayersText('reset.title', { name }),
    consequence: adminPlayersText('reset.consequence'),
    run: async (reason) => {
      const reply = await api.call('POST admin/players/:id/reset-link', {
        params,
        body: { reason },
      });
      if (!reply.ok) return reply;
      const { link, until } = reply.value;
      return accept({
        link,
        text: adminPlayersText('reset.done', { until: when(until) }),
      });
    },
  };
  const changeRole: Offer = {
    label: adminPlayersText('changeRole.label'),
    confirm: adminPlayersText('changeRole.confirm'),
    title: adminPlayersText('changeRole.title', { name }),
    consequence: adminPlayersText('changeRole.consequence'),
    field: {
      label: adminPlayersText('changeRole.field'),
      options: ROLES.filter(
        (value) => value !== player.role && (value === 'player' || !player.ban),
      ).map((value) => [value, adminPlayersText(`newRole.${value}`)]),
    },
    run: (reason, value) => {
      const role = ROLES.find((known) => known === value) ?? player.role;
      return quietly(api.call('POST admin/players/:id/role', { params, body: { reason, role } }));
    },
  };
  const voidAll: Offer = {
    label: adminPlayersText('voidAll.label'),
    confirm: adminPlayersText('voidAll.confirm'),
    title: adminPlayersText('voidAll.title', { name }),
    isDangerous: true,
    consequence: adminPlayersText('voidAll.consequence'),
    run: inBulk('void'),
  };
  const unvoidAll: Offer = {
    label: adminPlayersText('unvoidAll.label'),
    confirm: adminPlayersText('unvoidAll.confirm'),
    title: adminPlayersText('unvoidAll.title', { name }),
    consequence: adminPlayersText('unvoidAll.consequence'),
    run: inBulk('unvoid'),
  };
  const erase: Offer = {
    label: adminPlayersText('erase.label'),
    confirm: adminPlayersText('erase.confirm'),
    title: adminPlayersText('erase.title', { name }),
    isDangerous: true,
    consequence: adminPlayersText('erase.consequence'),
    warning: adminPlayersText('erase.warning'),
    run: plain('erase'),
  };

  const withBots = (offer: Offer): Offer =>
    bots.length === 0
      ? offer
      : {
          ...offer,
          consequence: adminPlayersText('alsoBots', {
            consequence: offer.consequence,
            count: bots.length,
          }),
        };

  const isAdmin = self.role === 'admin';
  const hasPassword = !player.guest && !player.bot;
  const roles = isAdmin && hasPassword && !mayNot.includes('role') ? [changeRole] : [];
  if (player.id === self.id) return roles;
  if (owner?.id === self.id || player.role === 'admin' || player.role === self.role) return [];
  if (player.erased) return isAdmin ? [voidAll, unvoidAll] : [];
  return [
    rename,
    player.ban && !mayNot.includes('unban') ? unban : withBots(ban),
    ...(mayNot.includes('sign-out') ? [] : [withBots(signOut)]),
    player.hidden ? unhide : hide,
    ...(!hasPassword || mayNot.includes('reset-link') ? [] : [reset]),
    ...roles,
    ...(isAdmin ? [voidAll, unvoidAll, withBots(erase)] : []),
  ];
}
