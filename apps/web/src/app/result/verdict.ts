import type { NamedCaptain } from '@battleship/contracts';
import { nameOf } from '@battleship/ui';
import { resultText as t } from '@battleship/words/result';
import type { Duel } from '../match/duel';

function whyAborted({ match, events, me, rival }: Duel): string {
  if (me.resignation) return [t(`own.${me.resignation}`), t('tooSoon')].join(' ');
  if (rival.resignation) return [t(`rival.${rival.resignation}`), t('tooSoon')].join(' ');
  const who = match.outcome?.leavers.includes(me.seat) ? 'own' : 'rival';
  const clock = events.findLast((event) => event.type === 'ClockStarted');
  const isNoShow = clock?.awaitsArrival && clock.deadline <= (match.outcome?.at ?? 0);
  return t(isNoShow ? `noShow.${who}` : `left.${who}`);
}

/** A person's name comes a moment after the log. */
function headlineFor(winner: NamedCaptain, isMe: boolean): string {
  const name = nameOf(winner);
  if (winner.ai) return t('title.lostToAi', { name });
  if (!winner.player) return t(isMe ? 'title.won.unnamed' : 'title.lost.unnamed');
  return t(isMe ? 'title.won' : 'title.lostToPerson', { name });
}

/** Who won, and how. */
export function verdictOf(
  duel: Duel,
  winner: NamedCaptain | null,
): { title: string; detail: string } {
  const { match, me, rival } = duel;
  if (winner === null && match.outcome?.wasAborted)
    return { title: t('title.aborted'), detail: whyAborted(duel) };
  if (winner === null)
    return {
      title: t('title.noContest'),
      detail: t(match.outcome?.wasClosed ? 'closed' : 'unbegun'),
    };
  if (winner.seat === me.seat) {
    const detail = t(rival.resignation ? `rival.${rival.resignation}` : 'sankTheirs');
    return { title: headlineFor(winner, true), detail };
  }
  const detail = t(me.resignation ? `own.${me.resignation}` : 'sankYours');
  return { title: headlineFor(winner, false), detail };
}
