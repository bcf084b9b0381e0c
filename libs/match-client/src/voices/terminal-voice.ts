// How a captain is told of their own duel in a terminal, where a whole salvo must fit on one line.
import { terminalVoiceText as t, useText } from '@battleship/words';
import type { RewindCode } from '../narrator/rulings';
import { sinkings, squaresWith, type Impact } from '../narrator/shots';
import { inRuns, type Use } from '../narrator/uses';
import type { Volley } from '../narrator/volleys';
import { partsOf } from './use-parts';

function shotsInBrief(impacts: readonly Impact[], { by, isOrdered }: Volley): string {
  const hits = squaresWith(impacts, 'hit', 'sunk');
  const shipList = sinkings(impacts).map(({ ship }) => ship);
  const struck = shipList.length > 0 ? 'sunk' : 'hit';
  return t(`volley.${isOrdered ? 'ordered' : by}.${hits.length > 0 ? struck : 'miss'}`, {
    squares: (hits.length > 0 ? hits : squaresWith(impacts, 'miss')).join(' '),
    shipList,
  });
}

function useInBrief(deed: Use, by: Volley['by']): string {
  const { weapon, square, outcome, hits, shipList } = partsOf(deed);
  return outcome === 'hit' || outcome === 'sunk'
    ? useText(`brief.${by}.${outcome}`, {
        weapon,
        square,
        hits: hits.join(' '),
        shipList,
      })
    : useText(`told.${by}.${outcome}`, { weapon, square });
}

/** Such as "You hit at A4 and sank their Gunboat!" If any shot hit, the misses are left out. */
export function volleyInBrief(volley: Volley): string {
  const sentences = inRuns(volley.deeds).map((run) =>
    Array.isArray(run) ? shotsInBrief(run, volley) : useInBrief(run, volley.by),
  );
  return [...(volley.isLate ? [t('late')] : []), ...sentences].join(' ');
}

export function rewindInBrief(code: RewindCode): string {
  return t(`ruling.${code}`);
}
