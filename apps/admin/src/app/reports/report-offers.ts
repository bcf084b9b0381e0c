import type { ReportCase, Self } from '@battleship/contracts';
import { quietly, type Offer } from '../actions/offer';
import type { AdminClient } from '../admin-client';
import { sanctionsOn } from '../players/sanctions';

const TOLD = 'The reporter learns that it was handled, but not how.';

/** The ways in which this report could be decided. */
export function reportOffers(
  api: AdminClient,
  self: Self,
  { report, match, standing, barred }: ReportCase,
): Offer[] {
  const isAdmin = self.role === 'admin';
  if (report.status !== 'open' && !(report.status === 'escalated' && isAdmin)) return [];
  const subject = { kind: 'reports', id: report.id } as const;
  const plain =
    (verb: string, action?: object): Offer['run'] =>
    (reason) =>
      quietly(api.act(subject, verb, { reason, action }));

  const { ban, rename, hide } = sanctionsOn(standing, (type, reason, fields) =>
    api.act(subject, 'resolve', { reason, action: { type, ...fields } }),
  );
  const sanctions =
    standing.erased || standing.role === 'admin'
      ? []
      : [
          ...(standing.ban?.until === null ? [] : [ban]),
          rename,
          ...(standing.hidden ? [] : [hide]),
        ];
  const voiding: Offer = {
    label: 'Void the match',
    confirm: 'Void',
    title: 'Void this match?',
    consequence: 'Its result is taken back from ratings, statistics and leaderboards.',
    run: plain('resolve', { type: 'void' }),
  };
  const escalating: Offer = {
    label: 'Pass to an admin',
    confirm: 'Pass on',
    title: 'Pass this report to the admins?',
    consequence: 'It stays in the queue, and only an admin can close it.',
    run: plain('escalate'),
  };
  if (barred !== null) return isAdmin ? [] : [escalating];
  const canVoid = isAdmin && match !== null && match.winner !== null;
  return [
    ...[...sanctions, ...(canVoid ? [voiding] : [])].map((offer) => ({
      ...offer,
      consequence: `${offer.consequence} This resolves the report.`,
    })),
    {
      label: 'Resolve',
      confirm: 'Resolve',
      title: 'Resolve with no further action?',
      consequence: `For a report that was right, and has been dealt with some other way. ${TOLD}`,
      run: plain('resolve'),
    },
    {
      label: 'Dismiss',
      confirm: 'Dismiss',
      title: 'Dismiss this report?',
      consequence: `Nothing happens to the player. ${TOLD}`,
      run: plain('dismiss'),
    },
    ...(isAdmin ? [] : [escalating]),
  ];
}
