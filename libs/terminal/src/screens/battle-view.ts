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
import { flowed, indented, inColumns, inHalves, packed, ruled } from '../draw/flow';
import { framed, rule } from '../draw/frames';
import {
  emphasised,
  line,
  toned,
  WIDTH,
  widthOf,
  wrapped,
  type Line,
  type Piece,
  type Span,
} from '../draw/line';
import { spare, thinning } from '../draw/spare-rows';
import { rivalIn, type SeatedMatch } from '../sources/seated-match';
import { noonOf, timeLeft, timeLeftInFull } from './clock';
import type { Entry } from './entry';
import { fleets } from './fleets';
import { rangeOf } from './labels';
import { reserved } from './panel';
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

/** The columns that a prompt leaves for a square, and for a weapon. A longer entry scrolls. */
const ENTRY_WIDTH = { square: 5, weapon: 12 };
/** What the largest board leaves of 24 rows, on a full screen and on a narrow one. */
const ROWS_BELOW = { full: 5, narrow: 11 };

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

/** On one line, so that it takes no room from the boards. The menu has all of it. */
function announced({ source }: SeatedMatch, width: number): Piece[] {
  const [first, more] = wrapped(source.announcement?.() ?? '', width - 6);
  return first ? [toned('strong', more ? `${first} ...` : first)] : [];
}

function promptOf(
  { seated, shown: { match }, entry, marked }: BattleState,
  enemy: Captain,
  width: number,
): Line[] {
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
  const rows = indented(emphasised('heading', orWeapon ?? message), width);
  const room = width - widthOf(rows.at(-1) ?? '');
  if (room < ENTRY_WIDTH[orWeapon ? 'weapon' : 'square']) rows.push(line(' > '));
  const last = rows.pop() ?? [];
  return [...rows, line(last, entry.shown(width - widthOf(last)))];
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
    const notes = preview ? [preview.hint] : announced(seated, width);
    const urgent = alarms.length > 0 ? alarms : notes;
    const messages = urgent.length > 0 ? [...urgent, ...reports.slice(-1)] : news.slice(-2);
    const inset = (rows: readonly Line[]): Line[] => rows.map((row) => line(' ', row));
    const each = (pieces: readonly Piece[]): Line[] =>
      pieces.flatMap((piece) => indented(piece, width));
    const { theirs, mine, brief } = talliesOf(match, me, enemy);
    const prompt = promptOf(state, enemy, width);
    const arsenals = (isBrief: boolean): Line[] =>
      isArmed
        ? [arsenal(match, enemy.seat, 'enemy', isBrief), arsenal(match, seat, 'own', isBrief)]
        : [];
    const bar = [rule(glyphs, width)];
    const turnBar = [rule(glyphs, width, line(turn, clock && `  ${clock}`))];
    const legendBar = ruled(glyphs, key, width);
    // Weapons take rows that these layouts do not have to spare, so the legend moves into a rule.
    const foot = isArmed ? [spare(2, legendBar), prompt] : [spare(2, bar), prompt, spare(1, bar)];
    const smallBoards = fleets(glyphs, seated, shown, width, true, marked);
    const runOn = inset(packed(messages, width - 1));
    // However much there is to tell, the battle can go on. What is urgent, or else the latest, stays.
    const rowsLeft = ROWS_BELOW[width < WIDTH ? 'narrow' : 'full'] - 1 - prompt.length;
    const foremost = each(urgent.length > 0 ? urgent : reports.slice(-1)).slice(0, rowsLeft);
    const barest = [...smallBoards, ...turnBar, ...reserved(rowsLeft, foremost), ...prompt];

    if (width < WIDTH) {
      const status = isArmed
        ? [spare(3, inset(inColumns(brief, [27], width - 1))), each(arsenals(true))]
        : [spare(4, each([theirs, mine])), spare(3, inset(packed(key, width - 1)))];
      const told = reserved(isArmed ? 4 : 3, each(messages));
      return [...thinning(smallBoards, turnBar, ...status, told, ...foot), barest];
    }

    const heading = line(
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
    );
    const room = width - 3;
    const inFull = inHalves(theirs, mine, room);
    const leaving = toned('quiet', t('hunt.leaving', { resign: t('typed.resign') }));
    const arms = arsenals(arsenals(false).some((row) => widthOf(row) > room));
    const status = [
      ...(inFull.length === 1 ? inFull : inHalves(...brief, room)),
      ...inHalves(afloat(enemy), match.hunt ? leaving : afloat(me), room),
      ...(isArmed ? arms.flatMap((row) => flowed(row, room)) : packed(key, room)),
    ];
    const roomy = thinning(
      spare(3, each([heading])),
      fleets(glyphs, seated, shown, width, false, marked),
      framed(glyphs, line(turn, clock && `  ${timeLeftInFull(seated)}`), inset(status), width),
      reserved(2, each(messages)),
      ...foot,
    );
    const compact = thinning(
      smallBoards,
      inset(inColumns([turn, ...brief, clock], [12, 27, 25], width - 1)),
      reserved(1, runOn),
      spare(2, legendBar),
      prompt,
      spare(isArmed ? 3 : 1, ruled(glyphs, arsenals(true), width)),
    );
    return [...roomy, ...compact, barest];
  };
}
