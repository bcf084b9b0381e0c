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
import { paragraph, reserved } from './panel';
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
  width: number,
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
    width,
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
  width: number,
): Line {
  const chart = match.chartOf(enemy.seat);
  const shots = match.shotsFor(engagement.seat, enemy.seat);
  const format = `${rangeOf(chart.letters)} then ${rangeOf(chart.numbers)}, e.g. ${exampleSquare(chart)}; Q quits`;
  const question = line(
    toned('heading', shots > 1 ? ` Shot ${marked.length + 1} of ${shots}` : ' Target'),
    ` (${format}): `,
  );
  return line(question, entry.shown(width - widthOf(question)));
}

export function battleView(state: BattleState): View {
  return (glyphs, width) => {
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
    const padded = (piece: Line | Span | undefined): Line => clipped(line(' ', piece ?? ''), width);
    const halves = (left: Line | Span, right: Line | Span): Line =>
      line(' ', fitted(left, 40), right);
    const [theirs, mine] = [
      line(toned('danger', 'Enemy: '), tally(enemy)),
      line(toned('heading', 'You: '), tally(me)),
    ];
    const prompt = promptOf(state, enemy, width);

    if (width < WIDTH) {
      const rows = messages.flatMap(({ text, tone }) => paragraph(text, width - 1, tone));
      return [
        [
          ...fleets(glyphs, engagement, shown, width, true, marked),
          rule(glyphs, width, line(turn, clock && `  ${clock}`)),
          ...[theirs, mine, key, ...reserved(3, rows)].map(padded),
          ...[rule(glyphs, width), prompt, rule(glyphs, width)],
        ],
      ];
    }

    const roomy = [
      padded(
        line(
          toned('heading', 'BATTLESHIP'),
          `   ${capitalised(match.preset)} against ${rivalName(engagement)}`,
        ),
      ),
      ...fleets(glyphs, engagement, shown, width, false, marked),
      ...framed(
        glyphs,
        line(turn, clock && `  ${clock}`),
        [halves(theirs, mine), halves(afloat(enemy), afloat(me)), padded(key)],
        width,
      ),
      ...[padded(messages[0]), padded(messages[1])],
      ...[rule(glyphs, width), prompt, rule(glyphs, width)],
    ];
    const briefly = ({ sector, shots }: Captain): string =>
      `${counted(sector.shipsAfloat, 'ship')}, ${counted(shots, 'shot')}`;
    const compact = [
      ...fleets(glyphs, engagement, shown, width, true, marked),
      padded(
        line(
          fitted(turn, 13),
          fitted(`Enemy: ${briefly(enemy)}`, 28),
          fitted(`You: ${briefly(me)}`, 27),
          clock,
        ),
      ),
      padded(line(...messages.flatMap((message) => [message, ' ']))),
      ...[rule(glyphs, width, key), prompt, rule(glyphs, width)],
    ];
    return [roomy, compact];
  };
}
