import {
  exampleSquare,
  sameSquare,
  type Captain,
  type MatchLog,
  type Square,
} from '@battleship/engine';
import type { View } from '../deck/deck';
import { boardPair, legend } from '../draw/board';
import { framed, rule } from '../draw/frames';
import type { Glyphs } from '../draw/glyphs';
import { clipped, fitted, line, toned, WIDTH, widthOf, type Line, type Span } from '../draw/line';
import type { Engagement } from '../ports/port';
import type { Entry } from './entry';
import { latestReports } from './reports';
import { capitalised, counted, rangeOf, rivalName, rivalOf, timeLeft } from './words';

export interface BattleState {
  readonly engagement: Engagement;
  /** The log as far as it has been shown. */
  readonly shown: MatchLog;
  readonly entry: Entry;
  /** The squares of a salvo that is not yet complete. */
  readonly marked: readonly Square[];
  readonly problem: string;
}

/** Enemy Fleet on the left, and Your Fleet on the right. */
export function fleets(
  glyphs: Glyphs,
  { seat }: Engagement,
  log: MatchLog,
  isCompact: boolean,
  marked: readonly Square[] = [],
): Line[] {
  const { match } = log;
  const [me, enemy = me] = [match.captain(seat), rivalOf({ log, seat })];
  const overlay = (square: Square): 'marked' | null =>
    marked.some((own) => sameSquare(own, square)) ? 'marked' : null;
  const chart = match.chartOf(seat);
  return boardPair(
    glyphs,
    [
      { title: toned('danger', 'Enemy Fleet'), sector: enemy.sector, chart, overlay },
      { title: toned('heading', 'Your Fleet'), sector: me.sector, chart },
    ],
    isCompact,
  );
}

function tally({ sector, shots }: Captain): string {
  return `${counted(sector.shipsAfloat, 'ship')} left, ${counted(shots, 'shot')} fired`;
}

function afloat({ sector }: Captain): Span {
  return toned(
    'quiet',
    `Afloat, by length: ${sector.ships.flatMap(({ isSunk, length }) => (isSunk ? [] : [length])).join(' ')}`,
  );
}

function promptOf(
  { engagement, shown: { match }, entry, marked }: BattleState,
  enemy: Captain,
): Line {
  const chart = match.chartOf(enemy.seat);
  const shots = match.shotsFor(engagement.seat, enemy.seat);
  const format = `${rangeOf(chart.letters)} then ${rangeOf(chart.numbers)}, e.g. ${exampleSquare(chart)}; Q quits`;
  const question = line(
    toned('heading', shots > 1 ? ` Shot ${marked.length + 1} of ${shots}` : ' Target'),
    ` (${format}): `,
  );
  return line(question, entry.shown(WIDTH - widthOf(question)));
}

export function battleView(state: BattleState): View {
  return (glyphs) => {
    const { engagement, shown, marked, problem } = state;
    const { seat } = engagement;
    const { match } = shown;
    const [me, enemy = me] = [match.captain(seat), rivalOf({ log: shown, seat })];
    const mover =
      match.turn?.seat ?? shown.events.findLast((event) => event.type === 'ShotFired')?.seat;
    const turn = mover === seat ? toned('good', 'PLAYER TURN') : toned('danger', 'ENEMY TURN');
    const clock = timeLeft(engagement);
    const key = legend(glyphs, {
      free: match.rules.contact === 'forbidden' ? 'no ship' : '',
      marked: match.rules.turn === 'salvo' ? 'aimed' : '',
    });
    const reports = latestReports(shown, seat);
    const waiting =
      match.turn && mover !== seat ? [toned('quiet', 'The enemy is taking aim...')] : [];
    const news = [...reports, ...waiting];
    const alarms = [problem, engagement.trouble]
      .filter(Boolean)
      .map((text) => toned('wreck', text));
    const messages = alarms.length > 0 ? [...alarms, ...reports.slice(-1)] : news.slice(-2);
    const padded = (piece: Line | Span | undefined): Line => clipped(line(' ', piece ?? ''), WIDTH);
    const halves = (left: Line | Span, right: Line | Span): Line =>
      line(' ', fitted(left, 40), right);
    const [theirs, mine] = [
      line(toned('danger', 'Enemy: '), tally(enemy)),
      line(toned('heading', 'You: '), tally(me)),
    ];
    const prompt = promptOf(state, enemy);

    const roomy = [
      padded(
        line(
          toned('heading', 'BATTLESHIP'),
          `   ${capitalised(match.preset)} against ${rivalName(engagement)}`,
        ),
      ),
      ...fleets(glyphs, engagement, shown, false, marked),
      ...framed(glyphs, line(turn, clock && `  ${clock}`), [
        halves(theirs, mine),
        halves(afloat(enemy), afloat(me)),
        padded(key),
      ]),
      ...[padded(messages[0]), padded(messages[1])],
      ...[rule(glyphs), prompt, rule(glyphs)],
    ];
    const briefly = ({ sector, shots }: Captain): string =>
      `${counted(sector.shipsAfloat, 'ship')}, ${counted(shots, 'shot')}`;
    const compact = [
      ...fleets(glyphs, engagement, shown, true, marked),
      padded(
        line(
          fitted(turn, 13),
          fitted(`Enemy: ${briefly(enemy)}`, 28),
          fitted(`You: ${briefly(me)}`, 27),
          clock,
        ),
      ),
      padded(line(...messages.flatMap((message) => [message, ' ']))),
      ...[rule(glyphs, WIDTH, key), prompt, rule(glyphs)],
    ];
    return [roomy, compact];
  };
}
