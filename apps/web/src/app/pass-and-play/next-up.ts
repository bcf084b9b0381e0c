import type { NamedCaptain } from '@battleship/contracts';
import type { Captain, Match, MatchLog, Seat } from '@battleship/engine';
import { latestVolleys, type Volley } from '@battleship/match-client';
import { nameOf } from '@battleship/ui';
import { passText as t } from '@battleship/words';

/** All that the hand-over screen is told. Both captains may read it, and it names no ship or square. */
export interface NextUp {
  readonly captain: NamedCaptain;
  readonly task: string;
  /** How the other's turn went, or nothing. */
  readonly news: string;
}

/** Who should hold the device: nobody in particular while shots land, or once it is over. */
export function awaitedIn({ phase, captains, turn }: Match): Seat | null {
  if (phase !== 'placement') return turn?.seat ?? null;
  return captains.find(({ isReady }) => !isReady)?.seat ?? null;
}

/** What was fired at this captain, unless they have fired since. */
export function shotsAt(seat: Seat, log: MatchLog): Volley | undefined {
  return latestVolleys(log, seat).find(({ by }) => by === 'rival');
}

function newsOf({ impacts, deeds }: Volley, name: string): string {
  const [only] = deeds;
  if (only?.code === 'weapon' && only.weapon === 'sonar')
    return t(only.contact ? 'sonar.contact' : 'sonar.clear', { name });
  const hits = impacts.filter(({ code }) => code !== 'miss').length;
  const ships = impacts.filter(({ code }) => code === 'sunk').length;
  if (hits === 0) return t('missed', { name });
  return ships > 0 ? t('sank', { name, hits, ships }) : t('hit', { name, hits });
}

export function nextUp(log: MatchLog, named: (captain: Captain) => NamedCaptain): NextUp | null {
  const { match } = log;
  const seat = awaitedIn(match);
  const rival = match.captains.find((captain) => captain.seat !== seat);
  if (seat === null || !rival) return null;
  const captain = named(match.captain(seat));
  const names = { name: nameOf(captain), other: nameOf(named(rival)) };
  const volley = shotsAt(seat, log);
  return {
    captain,
    task: t(match.phase === 'placement' ? 'toPlace' : 'toFire', names),
    news: volley ? newsOf(volley, names.other) : '',
  };
}
