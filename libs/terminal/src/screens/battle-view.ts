import {
  exampleSquare,
  hasWeapons,
  isAct,
  isCustom,
  type Captain,
  type Match,
  type MatchLog,
  type Square,
} from '@battleship/engine';
import { terminalText as t, terminalWeaponText, termText } from '@battleship/words';
import type { View } from '../display/display';
import { legend } from '../draw/board';
import { framed, rule } from '../draw/frames';
import {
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
import { noonOf, timeLeft, timeLeftInFull } from './clock';
import type { Entry } from './entry';
import { fleets } from './fleets';
import { rangeOf } from './labels';
import { paragraph, reserved } from './panel';
import { latestReports } from './reports';
import { exampleUse, previewOf } from './weapons/aiming';
import { arsenal } from './weapons/arsenal';

export interface BattleState {
  readonly seated: SeatedMatch;
  /** The log as far as it has been shown. */
  readonly shown: MatchLog;
  readonly entry: Entry;
  /** The squares of a salvo that is not yet complete. */
  readonly marked: readonly Square[];
  readonly problem: string;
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
  const example = exampleUse(match, seated.seat, chart);
  const orWeapon =
    example === null
      ? null
      : terminalWeaponText.rich('target', { square: format.example, example });
  const question = line(' ', emphasised('heading', orWeapon ?? message));
  return line(question, entry.shown(width - widthOf(question)));
}

export function battleView(state: BattleState): View {
  return (glyphs, width) => {
    const { seated, shown, entry, problem } = state;
    const { seat } = seated;
    const { match } = shown;
    const [me, enemy = me] = [match.captain(seat), rivalIn(shown, seat)];
    const mover = match.turn?.seat ?? shown.events.findLast(isAct)?.seat;
    const isArmed = hasWeapons(match.rules);
    const preview = previewOf(entry.text, match, seat, enemy.seat);
    const marked = preview?.squares ?? state.marked;
    const turn =
      mover === seat
        ? toned('good', t(match.hunt ? 'hunt.turn' : 'battle.ownTurn'))
        : toned('danger', t('battle.enemyTurn'));
    const clock = timeLeft(seated);
    const hasSonar = match.rules.fleet.some(({ weapon }) => weapon === 'sonar');
    const key = legend(glyphs, {
      ...(match.hunt && { ship: '' }),
      ...(isArmed && width < WIDTH && { water: '', ship: '' }),
      free: match.rules.contact === 'forbidden' || hasSonar ? t('legend.free') : '',
      contact: hasSonar ? terminalWeaponText('legend.contact') : '',
      marked: match.rules.turn === 'salvo' || (isArmed && width === WIDTH) ? t('legend.aimed') : '',
    });
    const reports = latestReports(shown, seat);
    const meanwhile = t(match.isSlow ? 'battle.mayLeave' : 'battle.enemyAims');
    const waiting = match.turn && mover !== seat ? [toned('quiet', meanwhile)] : [];
    // After standing orders there are two reports on the enemy's turn too, and both are news.
    const news = match.isSlow && reports.length > 1 ? reports : [...reports, ...waiting];
    const trouble = seated.trouble || (seated.source.warning?.() ?? '');
    const alarms = [problem, trouble].filter(Boolean).map((text) => toned('wreck', text));
    const urgent = alarms.length === 0 && preview ? [preview.hint] : alarms;
    const messages = urgent.length > 0 ? [...urgent, ...reports.slice(-1)] : news.slice(-2);
    const padded = (piece: Line | Span | undefined): Line => clipped(line(' ', piece ?? ''), width);
    const halves = (left: Line | Span, right: Line | Span): Line =>
      line(' ', fitted(left, 40), right);
    const { theirs, mine, brief } = talliesOf(match, me, enemy);
    const prompt = promptOf(state, enemy, width);
    const arsenals = (isBrief: boolean): [Line, Line] => [
      arsenal(match, enemy.seat, 'enemy', isBrief),
      arsenal(match, seat, 'own', isBrief),
    ];
    // Weapons take rows that these layouts do not have to spare, so the legend moves into a rule.
    const foot = isArmed
      ? [rule(glyphs, width, key), prompt]
      : [rule(glyphs, width), prompt, rule(glyphs, width)];

    if (width < WIDTH) {
      const rows = messages.flatMap(({ text, tone }) => paragraph(text, width - 1, tone));
      const status = isArmed
        ? [line(fitted(brief[0], 27), brief[1]), ...arsenals(true), ...reserved(4, rows)]
        : [theirs, mine, key, ...reserved(3, rows)];
      return [
        [
          ...fleets(glyphs, seated, shown, width, true, marked),
          rule(glyphs, width, line(turn, clock && `  ${clock}`)),
          ...status.map(padded),
          ...foot,
        ],
      ];
    }

    const roomy = [
      padded(
        line(
          toned('heading', t('title')),
          '   ',
          match.hunt
            ? t('hunt.title', { date: noonOf(match.hunt.date) })
            : t('battle.against', {
                preset: termText(
                  `preset.${isCustom(match.preset, match.rules) ? 'custom' : match.preset}`,
                ),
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
          halves(afloat(enemy), match.hunt ? toned('quiet', t('hunt.leaving', { resign: t('typed.resign') })) : afloat(me)),
          ...(isArmed ? arsenals(false) : [key]).map(padded),
        ],
        width,
      ),
      ...[padded(messages[0]), padded(messages[1])],
      ...foot,
    ];
    const [theirArms, myArms] = arsenals(true);
    const compact = [
      ...fleets(glyphs, seated, shown, width, true, marked),
      padded(line(fitted(turn, 12), fitted(brief[0], 27), fitted(brief[1], 25), clock)),
      padded(line(...messages.flatMap((message) => [message, ' ']))),
      ...[rule(glyphs, width, key), prompt],
      rule(glyphs, width, isArmed ? line(theirArms, '  ', myArms) : undefined),
    ];
    return [roomy, compact];
  };
}
