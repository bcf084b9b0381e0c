// How a captain is told of their own duel on a page: as "you" and "they".
import { RATED_DUELS_A_DAY } from '@battleship/engine';
import { captainText as t, listOf, useText } from '@battleship/words';
import type { Exchange } from '../narrator/exchanges';
import type { Ruling } from '../narrator/rulings';
import { sinkings, squaresWith, type Impact } from '../narrator/shots';
import { inRuns, type Deed, type Use } from '../narrator/uses';
import type { Volley } from '../narrator/volleys';
import { partsOf } from './use-parts';

function shotsInWords(impacts: readonly Impact[], { code, by, isOrdered }: Volley): string {
  const [struck, missed] = [squaresWith(impacts, 'hit', 'sunk'), squaresWith(impacts, 'miss')];
  const [hits, misses] = [listOf(struck), listOf(missed)];
  if (isOrdered) {
    const ending = misses ? 'miss-then-hit' : 'hit';
    return t(`ordered.${hits ? ending : 'miss'}`, { hits, misses, count: missed.length });
  }
  const ending = misses && code === 'hit-then-miss' ? code : 'hit';
  return t(`volley.${by}.${hits ? ending : 'miss'}`, { hits, misses, shots: impacts.length });
}

function useInWords(deed: Use, by: Volley['by']): string {
  const { weapon, square, outcome, hits } = partsOf(deed);
  return useText(`told.${by}.${outcome === 'sunk' ? 'hit' : outcome}`, {
    weapon,
    square,
    hits: listOf(hits),
  });
}

/** Such as "Hit at A4. You sank their Gunboat." */
export function volleyInWords(volley: Volley): string {
  const { by, isLate, impacts, deeds } = volley;
  const shipList = sinkings(impacts).map(({ ship }) => ship);
  return [
    ...(isLate ? [t('late')] : []),
    ...inRuns(deeds).map((run) =>
      Array.isArray(run) ? shotsInWords(run, volley) : useInWords(run, by),
    ),
    ...(shipList.length > 0 ? [t(`volley.${by}.sank`, { shipList })] : []),
  ].join(' ');
}

/** A salvo can sink any number of ships, so what it did is a list, with a message for each item. */
function resultsOfShots(impacts: readonly Impact[], by: Volley['by']): string[] {
  const at = (code: 'hit' | 'miss'): string[] => {
    const squares = squaresWith(impacts, code);
    return squares.length > 0 ? [t(`result.${by}.${code}`, { squares: listOf(squares) })] : [];
  };
  const sunk = sinkings(impacts).map(({ ship, square }) =>
    t(`result.${by}.sunk`, { ship, square }),
  );
  return [...at('hit'), ...sunk, ...at('miss')];
}

/** A strike's misses are left out, as they can be many. */
function resultsOfUse(deed: Use, by: Volley['by']): string[] {
  const { outcome } = partsOf(deed);
  const { weapon, square, impacts } = deed;
  if (outcome !== 'hit' && outcome !== 'sunk')
    return [useText(`result.${by}.${outcome}`, { weapon, square })];
  const hits = impacts.filter(({ code }) => code !== 'miss');
  return [useText(`result.${by}.used`, { weapon, square }), ...resultsOfShots(hits, by)];
}

function resultsInWords(deeds: readonly Deed[], by: Volley['by']): string {
  return listOf(
    inRuns(deeds).flatMap((run) =>
      Array.isArray(run) ? resultsOfShots(run, by) : resultsOfUse(run, by),
    ),
  );
}

/** Such as "You hit at A1; they sank your Gunboat at A4." */
export function exchangeInWords(exchange: Exchange): string {
  const [own, rival] = [
    resultsInWords(exchange.own, 'own'),
    resultsInWords(exchange.rival, 'rival'),
  ];
  if (exchange.isOrdered)
    return t(rival ? 'exchange.ordered.both' : 'exchange.ordered.own', { own, rival });
  if (own && rival) return t('exchange.both', { own, rival });
  return own ? t('exchange.own', { own }) : t('exchange.rival', { rival });
}

export function rulingInWords({ code }: Ruling): string {
  return code === 'unrated'
    ? t('ruling.unrated', { duels: RATED_DUELS_A_DAY })
    : t(`ruling.${code}`);
}
