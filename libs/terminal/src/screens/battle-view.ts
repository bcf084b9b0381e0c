import {
  exampleSquare,
  sameSquare,
  type Captain,
  type Match,
  type MatchLog,
  type Square,
} from '@battleship/engine';
import { terminalText as t } from '@battleship/words/terminal';
import { termText } from '@battleship/words/terms';
import type { View } from '../display/display';
import { board, boardPair, legend } from '../draw/board';
import { framed, rule } from '../draw/frames';
import type { Glyphs } from '../draw/glyphs';
import {
  centred,
  clipped,
  emphasised,
  fitted,
  line,
  toned,
  WIDTH,
  widthOf,
  type Line,
  type Span,
} from '../draw/line';
import { rivalIn, type SeatedMatch } from '../sources/seated-match';
import { timeLeft, timeLeftInFull } from './clock';
import type { Entry } from './entry';
import { rangeOf } from './labels';
import { paragraph, reserved } from './panel';
import { latestReports } from './reports';

export interface BattleState {
  readonly seated: SeatedMatch;
  /** The log as far as it has been shown. */
  readonly shown: MatchLog;
  readonly entry: Entry;
  /** The squares of a salvo that is not yet complete. */
  readonly marked: readonly Square[];
  readonly problem: string;
}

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

function tally({ sector, shots }: Captain): { ships: number; shots: number } {
  return { ships: sector.shipsAfloat, shots };
}

/** How each side stands, in full and in brief. In a hunt one has only ships, and the other only shots. */
function talliesOf(
  { hunt }: Match,
  me: Captain,
  enemy: Captain,
): { theirs: Line; mine: Line; brief: readonly [theirs: string, mine: string] } {
  const [own, other] = [tally(me), tally(enemy)];
  if (hunt) {
    const [left, fired] = [t('hunt.shipsLeft', other), t('hunt.shotsFired', own)];
    return { theirs: line(left), mine: line(fired), brief: [left, fired] };
  }
  return {
    theirs: emphasised('danger', t.rich('tally.enemy', other)),
    mine: emphasised('heading', t.rich('tally.own', own)),
    brief: [t('shortTally.enemy', other), t('shortTally.own', own)],
  };
}

function afloat({ sector }: Captain): Span {
  const lengths = sector.ships.flatMap(({ isSunk, length }) => (isSunk ? [] : [length]));
  return toned('quiet', t('battle.afloat', { lengths: lengths.join(' ') }));
}

function promptOf(
  { seated, shown: { match }, entry, marked }: BattleState,
  enemy: Captain,
  width: number,
): Line {
  const chart = match.chartOf(enemy.seat);
  const shots = match.shotsFor(seated.seat, enemy.seat);
  const format = {
    letters: rangeOf(chart.letters),
    numbers: rangeOf(chart.numbers),
    example: exampleSquare(chart),
  };
  const message =
    shots > 1
      ? t.rich('battle.salvoTarget', { ...format, shot: marked.length + 1, shots })
      : t.rich('battle.target', format);
  const question = line(' ', emphasised('heading', message));
  return line(question, entry.shown(width - widthOf(question)));
}

export function battleView(state: BattleState): View {
  return (glyphs, width) => {
    const { seated, shown, marked, problem } = state;
    const { seat } = seated;
    const { match } = shown;
    const [me, enemy = me] = [match.captain(seat), rivalIn(shown, seat)];
    const mover =
      match.turn?.seat ?? shown.events.findLast((event) => event.type === 'ShotFired')?.seat;
    const turn =
      mover === seat
        ? toned('good', t(match.hunt ? 'hunt.turn' : 'battle.ownTurn'))
        : toned('danger', t('battle.enemyTurn'));
    const clock = timeLeft(seated);
    const key = legend(glyphs, {
      ...(match.hunt && { ship: '' }),
      free: match.rules.contact === 'forbidden' ? t('legend.free') : '',
      marked: match.rules.turn === 'salvo' ? t('legend.aimed') : '',
    });
    const reports = latestReports(shown, seat);
    const meanwhile = t(match.isSlow ? 'battle.mayLeave' : 'battle.enemyAims');
    const waiting = match.turn && mover !== seat ? [toned('quiet', meanwhile)] : [];
    // After standing orders there are two reports on the enemy's turn too, and both are news.
    const news = match.isSlow && reports.length > 1 ? reports : [...reports, ...waiting];
    const trouble = seated.trouble || (seated.source.warning?.() ?? '');
    const alarms = [problem, trouble].filter(Boolean).map((text) => toned('wreck', text));
    const messages = alarms.length > 0 ? [...alarms, ...reports.slice(-1)] : news.slice(-2);
    const padded = (piece: Line | Span | undefined): Line => clipped(line(' ', piece ?? ''), width);
    const halves = (left: Line | Span, right: Line | Span): Line =>
      line(' ', fitted(left, 40), right);
    const { theirs, mine, brief } = talliesOf(match, me, enemy);
    const prompt = promptOf(state, enemy, width);

    if (width < WIDTH) {
      const rows = messages.flatMap(({ text, tone }) => paragraph(text, width - 1, tone));
      return [
        [
          ...fleets(glyphs, seated, shown, width, true, marked),
          rule(glyphs, width, line(turn, clock && `  ${clock}`)),
          ...[theirs, mine, key, ...reserved(3, rows)].map(padded),
          ...[rule(glyphs, width), prompt, rule(glyphs, width)],
        ],
      ];
    }

    const roomy = [
      padded(
        line(
          toned('heading', t('title')),
          '   ',
          match.hunt
            ? t('hunt.title', { date: match.hunt.date })
            : t('battle.against', {
                preset: termText(`preset.${match.preset}`),
                name: seated.rivalName,
              }),
        ),
      ),
      ...fleets(glyphs, seated, shown, width, false, marked),
      ...framed(
        glyphs,
        line(turn, clock && `  ${timeLeftInFull(seated)}`),
        [
          halves(theirs, mine),
          halves(afloat(enemy), match.hunt ? toned('quiet', t('hunt.leaving')) : afloat(me)),
          padded(key),
        ],
        width,
      ),
      ...[padded(messages[0]), padded(messages[1])],
      ...[rule(glyphs, width), prompt, rule(glyphs, width)],
    ];
    const compact = [
      ...fleets(glyphs, seated, shown, width, true, marked),
      padded(line(fitted(turn, 12), fitted(brief[0], 27), fitted(brief[1], 25), clock)),
      padded(line(...messages.flatMap((message) => [message, ' ']))),
      ...[rule(glyphs, width, key), prompt, rule(glyphs, width)],
    ];
    return [roomy, compact];
  };
}
