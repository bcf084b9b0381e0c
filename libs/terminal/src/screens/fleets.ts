import { sameSquare, type MatchLog, type Square } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import { board, boardPair } from '../draw/board';
import type { Glyphs } from '../draw/glyphs';
import { centred, toned, type Line } from '../draw/line';
import { rivalIn, type SeatedMatch } from '../sources/seated-match';

/** The enemy's board on the left, and the player's on the right. A hunter has none. */
export function fleets(
  glyphs: Glyphs,
  { seat }: SeatedMatch,
  log: MatchLog,
  width: number,
  isCompact: boolean,
  marked: readonly Square[] = [],
): Line[] {
  const { match } = log;
  const [me, enemy = me] = [match.captain(seat), rivalIn(log, seat)];
  const overlay = (square: Square): 'marked' | null =>
    marked.some((own) => sameSquare(own, square)) ? 'marked' : null;
  const chart = match.chartOf(seat);
  const target = { title: toned('danger', t('enemyFleet')), sector: enemy.sector, chart, overlay };
  if (match.hunt) return board(glyphs, target, isCompact).map((row) => centred(row, width));
  return boardPair(
    glyphs,
    [target, { title: toned('heading', t('ownFleet')), sector: me.sector, chart }],
    width,
    isCompact,
  );
}
