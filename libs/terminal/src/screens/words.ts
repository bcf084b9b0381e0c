import type { Captain, Rules } from '@battleship/engine';
import type { Engagement } from '../ports/port';

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export function rivalOf({ log, seat }: Pick<Engagement, 'log' | 'seat'>): Captain | undefined {
  return log.match.captains.find((captain) => captain.seat !== seat);
}

export function rivalName(engagement: Engagement): string {
  return engagement.rivalName ?? capitalised(rivalOf(engagement)?.ai ?? 'rival');
}

/** Such as "Battleship (4), 2 x Cruiser (3)". */
export function fleetInWords({ fleet }: Rules): string {
  const ships = fleet.map(({ name, length }) => `${name} (${length})`);
  return [...new Set(ships)]
    .map((ship) => [ship, ships.filter((other) => other === ship).length] as const)
    .map(([ship, count]) => (count > 1 ? `${count} x ${ship}` : ship))
    .join(', ');
}

export const rangeOf = (labels: readonly string[]): string =>
  `${labels.at(0) ?? ''}-${labels.at(-1) ?? ''}`;

/** Such as "0:27 left", or nothing if there is no clock. */
export function timeLeft(engagement: Engagement): string {
  const { deadline } = engagement.log.match;
  if (deadline === null) return '';
  const seconds = Math.max(0, Math.ceil((deadline - engagement.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`;
}

/** How soon a screen that shows the clock must be drawn again. */
export const clockTick = ({ log }: Engagement): number | undefined =>
  log.match.deadline === null ? undefined : 250;
