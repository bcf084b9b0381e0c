import type { HttpClient } from '@battleship/client';
import type { TournamentRecord } from '@battleship/contracts';
import { isolated } from '@battleship/ui';
import { adminTournamentsText as t } from '@battleship/words/admin/tournaments';
import { quietly, type Offer } from '../actions/offer';

/** What a moderator, or an admin, could do to this tournament. */
export function tournamentOffers(
  api: HttpClient,
  tournament: TournamentRecord,
  isAdmin: boolean,
): Offer[] {
  const params = { id: tournament.id };
  const name = isolated(tournament.name);
  const renaming: Offer = {
    label: t('rename.label'),
    confirm: t('rename.label'),
    title: t('rename.title', { name }),
    consequence: t('rename.consequence'),
    field: { label: t('rename.field') },
    run: (reason, value) =>
      quietly(
        api.call('POST admin/tournaments/:id/rename', { params, body: { reason, name: value } }),
      ),
  };
  // Not "Cancel", which is the dialog's other button.
  const cancelling: Offer = {
    label: t('cancel.label'),
    confirm: t('cancel.label'),
    title: t('cancel.title', { name }),
    isDangerous: true,
    consequence: t('cancel.consequence'),
    warning: t('cancel.warning'),
    run: (reason) =>
      quietly(api.call('POST admin/tournaments/:id/cancel', { params, body: { reason } })),
  };
  const mayCancel = isAdmin && tournament.phase !== 'cancelled' && !tournament.isOwnCause;
  return mayCancel ? [renaming, cancelling] : [renaming];
}
