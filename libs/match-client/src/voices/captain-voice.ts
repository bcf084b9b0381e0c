// How a captain is told of their own duel on a page: as "you" and "they".
import { RATED_DUELS_A_DAY } from '@battleship/engine';
import { listOf } from '@battleship/words';
import { captainText as t } from '@battleship/words/narration';
import { shipName } from '@battleship/words/ships';
import type { Exchange } from '../narrator/exchanges';
import type { Ruling } from '../narrator/rulings';
import { sinkings, squaresWith, type Impact } from '../narrator/shots';
import type { Volley } from '../narrator/volleys';

/** Such as "Hit at A4. You sank their Gunboat." */
export function volleyInWords({ code, by, isLate, isOrdered, impacts }: Volley): string {
  const hits = listOf(squaresWith(impacts, 'hit', 'sunk'));
  const misses = listOf(squaresWith(impacts, 'miss'));
  const ships = sinkings(impacts).map(({ ship }) => shipName(ship));
  const struck = misses ? 'miss-then-hit' : 'hit';
  return [
    ...(isLate ? [t('late')] : []),
    isOrdered
      ? t(`ordered.${hits ? struck : 'miss'}`, {
          hits,
          misses,
          count: squaresWith(impacts, 'miss').length,
        })
      : t(`volley.${by}.${code}`, { hits, misses, shots: impacts.length }),
    ...(ships.length > 0 ? [t(`volley.${by}.sank`, { ships: listOf(ships) })] : []),
  ].join(' ');
}

/** A salvo can sink any number of ships, so what it did is a list, with a message for each item. */
function resultsInWords(impacts: readonly Impact[], by: Volley['by']): string {
  const at = (code: 'hit' | 'miss'): string[] => {
    const squares = squaresWith(impacts, code);
    return squares.length > 0 ? [t(`result.${by}.${code}`, { squares: listOf(squares) })] : [];
  };
  const sunk = sinkings(impacts).map(({ ship, square }) =>
    t(`result.${by}.sunk`, { ship, square }),
  );
  return listOf([...at('hit'), ...sunk, ...at('miss')]);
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
