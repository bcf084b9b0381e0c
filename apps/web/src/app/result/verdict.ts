import type { ResignationReason } from '@battleship/engine';
import type { Duel } from '../match/duel';

export const TOO_SOON = 'You had not both fired, so it counts nowhere.';

const THEIR_REASONS: Readonly<Record<ResignationReason, string>> = {
  resigned: 'Your rival struck their colours.',
  timeouts: 'Your rival let three turns run out.',
  abandoned: 'Your rival made no move for a week.',
};
const OWN_REASONS: Readonly<Record<ResignationReason, string>> = {
  resigned: 'You struck your colours.',
  timeouts: 'You let three turns run out.',
  abandoned: 'You made no move for a week.',
};

function whyAborted({ match, events, me, rival }: Duel): string {
  if (me.resignation) return `${OWN_REASONS[me.resignation]} ${TOO_SOON}`;
  if (rival.resignation) return `${THEIR_REASONS[rival.resignation]} ${TOO_SOON}`;
  const who = match.outcome?.leavers.includes(me.seat) ? 'You' : 'Your rival';
  const clock = events.findLast((event) => event.type === 'ClockStarted');
  const isNoShow = clock?.awaitsArrival && clock.deadline <= (match.outcome?.at ?? 0);
  const deed = isNoShow ? 'did not open the match in time' : 'left before the battle';
  return `${who} ${deed}, so it counts nowhere.`;
}

/** `rivalName` starts a sentence. */
export function verdictOf(duel: Duel, rivalName: string): { title: string; detail: string } {
  const { match, me, rival } = duel;
  const winner = match.outcome?.winner ?? null;
  if (winner === null && match.outcome?.wasAborted)
    return { title: 'Aborted', detail: whyAborted(duel) };
  if (winner === null)
    return {
      title: 'No contest',
      detail: `${match.outcome?.wasClosed ? 'An admin ended it' : 'It ended before the battle'}, so it counts nowhere.`,
    };
  if (winner === me.seat) {
    const detail = rival.resignation
      ? THEIR_REASONS[rival.resignation]
      : 'You sank their whole fleet.';
    return { title: 'You Win!', detail };
  }
  return {
    title: rival.ai ? 'AI Wins!' : 'Your Rival Wins!',
    detail: me.resignation ? OWN_REASONS[me.resignation] : `${rivalName} sank your whole fleet.`,
  };
}
