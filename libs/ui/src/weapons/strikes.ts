import {
  reachOf,
  sameSquare,
  type Impact,
  type Sector,
  type SectorUse,
  type Weapon,
} from '@battleship/engine';
import { distanceAlong } from './course';

/** From a use being shown to its last landing, or to sonar's answer. `weapon-motion.css` keeps to these. */
export const WEAPON_MS: Readonly<Record<Weapon, number>> = {
  airstrike: 400,
  barrage: 400,
  torpedo: 400,
  strafe: 400,
  sonar: 500,
};
/** How long each aircraft takes to pass over a square, and the time between a barrage's shells. */
const PACE_MS = { airstrike: 70, strafe: 60, barrage: 17 } as const;
/** How far outside the chart a torpedo starts, in squares. */
export const RUN_UP = 1.5;

/** The shots of this use, as far as they have landed. */
export function impactsOf(use: SectorUse, { impacts, size }: Sector): Impact[] {
  const reach = use.weapon === 'sonar' ? [] : reachOf(use, size);
  const own: Impact[] = [];
  for (const impact of impacts.slice(use.impactsBefore)) {
    if (!reach.some((square) => sameSquare(square, impact.square))) break;
    own.push(impact);
    if (use.weapon === 'torpedo' && impact.result !== 'miss') break;
  }
  return own;
}

/** The shots of the last move against this sector: a strike's, one shot, or none after sonar. */
export function latestImpacts(sector: Sector): readonly Impact[] {
  const use = sector.uses.at(-1);
  const own = use ? impactsOf(use, sector) : [];
  const isLast = use && use.impactsBefore + own.length === sector.impacts.length;
  return isLast ? own : sector.impacts.slice(-1);
}

/** How many squares a torpedo runs beyond its first: to its hit, or else off the far edge. */
export function runOf(use: SectorUse, impacts: readonly Impact[], size: number): number {
  const last = impacts.at(-1);
  return last && last.result !== 'miss' ? distanceAlong(use, last.square) : size;
}

/** When this one of a use's shots lands, in milliseconds after the use is shown. */
export function landingMs(
  use: SectorUse,
  impact: Impact,
  impacts: readonly Impact[],
  size: number,
): number {
  const { weapon } = use;
  const [last, along] = [WEAPON_MS[weapon], distanceAlong(use, impact.square)];
  switch (weapon) {
    case 'airstrike':
    case 'strafe':
      return last - PACE_MS[weapon] * (1 - along);
    case 'barrage':
      return last - PACE_MS.barrage * (impacts.length - 1 - impacts.indexOf(impact));
    case 'torpedo':
      return (last * (along + RUN_UP)) / (runOf(use, impacts, size) + RUN_UP);
    case 'sonar':
      return last;
  }
}
