import { type Result } from '@battleship/engine';
import { type ReportCase, type Self, type Resolution } from '@battleship/contracts';
import { matchesText } from '@battleship/words/admin/matches';
import { reportsText } from '@battleship/words/admin/reports';
import { quietly, type Offer } from '../actions/offer';
import type { HttpClient } from '@battleship/client';
import { sanctionsOn } from '../players/sanctions';

/** The ways in which this report could be decided. */
export function reportOffers(
  api: HttpClient,
  self: Self,
  { report, match, standing, barred, mayNot }: ReportCase,
): Offer[] {
  const isAdmin = self.role === 'admin';
  if (report.status !== 'open' && !(report.status === 'escalated' && isAdmin)) return [];
  const params = { id: report.id };
  const plain =
    (verb: 'resolve' | 'dismiss' | 'escalate'): Offer['run'] =>
    (reason) =>
      quietly(api.call(`POST admin/reports/:id/${verb}`, { params, body: { reason } }));
  const resolveBy = (reason: string, action: Resolution['action']): Promise<Result<unknown>> =>
    api.call('POST admin/reports/:id/resolve', { params, body: { reason, action } });
  const { ban, rename, hide } = sanctionsOn(standing, resolveBy);
  const sanctions =
    standing.erased || standing.role === 'admin'
      ? []
      : [
          ...(standing.ban?.until === null ? [] : [ban]),
          rename,
          ...(standing.hidden ? [] : [hide]),
        ];
  const voiding: Offer = {
    label: reportsText('void.label'),
    confirm: reportsText('void.confirm'),
    title: reportsText('void.title'),
    consequence: match?.hunt ? matchesText('hunt.void') : reportsText('void.consequence'),
    run: (reason) => quietly(resolveBy(reason, { type: 'void' })),
  };
  const escalating: Offer = {
    label: reportsText('escalate.label'),
    confirm: reportsText('escalate.confirm'),
    title: reportsText('escalate.title'),
    consequence: reportsText('escalate.consequence'),
    run: plain('escalate'),
  };
  if (barred !== null) return isAdmin ? [] : [escalating];
  const counts = match?.hunt
    ? match.huntEnding === 'sunk' && !match.voided
    : (match?.winner ?? null) !== null;
  const canVoid = isAdmin && counts && !mayNot.includes('void');
  return [
    ...[...sanctions, ...(canVoid ? [voiding] : [])].map((offer) => ({
      ...offer,
      consequence: reportsText('alsoResolves', { consequence: offer.consequence }),
    })),
    {
      label: reportsText('resolve.label'),
      confirm: reportsText('resolve.confirm'),
      title: reportsText('resolve.title'),
      consequence: reportsText('resolve.consequence'),
      run: plain('resolve'),
    },
    {
      label: reportsText('dismiss.label'),
      confirm: reportsText('dismiss.confirm'),
      title: reportsText('dismiss.title'),
      consequence: reportsText('dismiss.consequence'),
      run: plain('dismiss'),
    },
    ...(isAdmin ? [] : [escalating]),
  ];
}
