import {
  checkPlacement,
  DIRECTIONS,
  sameSquare,
  Sector,
  squaresOf,
  type Layout,
  type Random,
} from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { board, legend } from '../draw/board';
import { indented, packed } from '../draw/flow';
import { beside } from '../draw/frames';
import { ASCII, type Glyphs } from '../draw/glyphs';
import { clipped, fitted, line, toned, WIDTH, widthOf, type Line, type Piece } from '../draw/line';
import { spare, thinning } from '../draw/spare-rows';
import type { SeatedMatch } from '../sources/seated-match';
import { Arrangement } from './arrangement';
import { askUntil } from './ask';
import { clockTick, timeLeft } from './clock';
import { hints, reserved, unlessQuit } from './panel';
import { directionWord } from './typed-words';

const LIST_COLUMN = 40;
const NAME_WIDTH = 28;
/** The longest square, and a space on either side. */
const SQUARE_WIDTH = 5;

/** The board, and the list of ships beside it. */
function drawn(
  glyphs: Glyphs,
  { rules, chart, layout, chosen }: Arrangement,
  width: number,
  isCompact: boolean,
): Line[] {
  const held = layout[chosen ?? -1];
  const squares = held ? squaresOf(held, rules.fleet[chosen ?? 0]?.length ?? 0) : [];
  const sight = held && checkPlacement(rules, layout, chosen ?? 0, held) ? 'clash' : 'marked';
  const grid = board(
    glyphs,
    {
      title: toned('heading', t('ownFleet')),
      chart,
      sector: Sector.empty(rules).withLayout(layout),
      overlay: (square) => (squares.some((own) => sameSquare(own, square)) ? sight : null),
    },
    isCompact || rules.size > 10,
  );
  const left = grid.map((row) => line(' ', row));
  const isNarrow = width < WIDTH;
  const column = isNarrow ? widthOf(left[0] ?? '') + 1 : LIST_COLUMN;
  const room = width - column;
  const names = rules.fleet.map(({ name: ship, length }, index) => {
    const number = `${index === chosen ? '>' : ' '}${String(index + 1).padStart(2)}`;
    const text = `${number} ${t('ships', { count: 1, ship, length })}`;
    return line({ text, tone: index === chosen ? 'good' : undefined });
  });
  const ways = Math.max(...DIRECTIONS.map((direction) => widthOf(directionWord(direction))));
  const nameWidth = Math.min(NAME_WIDTH, room - SQUARE_WIDTH - ways);
  // Where each ship lies is said only if there is room, since the board shows it anyway.
  const saysWhere = !isNarrow && names.every((name) => widthOf(name) <= nameWidth);
  const list = layout.map((placement, index) => {
    const name = names[index] ?? [];
    if (!saysWhere) return isNarrow && !isCompact ? name : clipped(name, room);
    const way = rules.fleet[index]?.length === 1 ? '' : directionWord(placement.direction);
    return line(fitted(name, nameWidth), ' ', chart.label(placement), ' ', way);
  });
  return beside(left, [line(), ...list], column);
}

/** Returns when the fleet is ready, or the match has moved on without it. */
export async function place(display: Display, seated: SeatedMatch, random: Random): Promise<void> {
  const { seat, log, connection } = seated;
  const fleet = new Arrangement(
    log.match.rules,
    log.match.chartOf(seat),
    random,
    log.match.captain(seat).sector.layout,
  );
  let refused = '';
  const view: View = (glyphs, width) => {
    const inset = (items: readonly Piece[]): Line[] =>
      packed(items, width - 1).map((row) => line(' ', row));
    const status = [toned('danger', timeLeft(seated)), seated.trouble];
    const sights = { miss: '', hit: '', marked: t('legend.chosen'), clash: t('legend.clash') };
    const problem = fleet.problem || refused;
    const warning = problem ? indented(toned('danger', problem), width) : [];
    const mainKeys = [t('key.accept'), t('key.shuffle'), t('key.quit')];
    const shipKeys = [t('key.chooseShip'), t('key.moveShip'), t('key.rotateShip')];
    return [false, true].flatMap((isCompact) =>
      thinning(
        spare(3, inset([toned('heading', t('placement.title')), ...status])),
        drawn(glyphs, fleet, width, isCompact),
        spare(2, inset(legend(glyphs, sights))),
        warning,
        spare(1, reserved(width < WIDTH ? 2 : 1, warning).slice(warning.length)),
        hints(mainKeys, width),
        hints(shipKeys, width),
      ),
    );
  };
  const isAccepted = async (): Promise<boolean> => {
    if (!display.takesKeys) {
      const above = [
        ...(refused ? [line(refused)] : []),
        line(t('placement.title')),
        ...drawn(ASCII, fleet, WIDTH, false),
      ];
      const example = `1 ${fleet.chart.label(fleet.chart.square(1, 2))} ${directionWord('down')}`;
      return askUntil(
        display,
        t('placement.question', { example }),
        (text) => fleet.order(text),
        above,
      );
    }
    display.needsTab = true;
    const pressed = await display.key(view, clockTick(seated));
    display.needsTab = false;
    const key = unlessQuit(pressed);
    if (key) fleet.take(key);
    return key?.name === 'enter' && fleet.problem === '';
  };

  let sent: Layout | undefined;
  while (seated.log.match.phase === 'placement' && !seated.failure) {
    // If the clock runs out, the last layout that the server was sent is the one that stands.
    if (log.match.rules.clockSeconds !== null && fleet.layout !== sent && fleet.problem === '')
      void connection.send({ type: 'place', layout: (sent = fleet.layout) });
    if (!(await isAccepted())) continue;
    const placed = await connection.send({ type: 'place', layout: fleet.layout });
    // Past the limit on rearranging, the last layout that the server accepted has to do.
    const canGoOn = placed.ok || placed.code === 'too-many-changes';
    const reply = canGoOn ? await connection.send({ type: 'ready' }) : placed;
    if (reply.ok) return;
    refused = reply.message;
  }
}
