import {
  accept,
  huntEnding,
  worded,
  type Captain,
  type Match,
  type Seat,
} from '@battleship/engine';
import { seriesSoFar } from '@battleship/match-client';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { flowed, indented, inHalves } from '../draw/flow';
import { rule } from '../draw/frames';
import { ASCII } from '../draw/glyphs';
import {
  centred,
  emphasised,
  line,
  toned,
  WIDTH,
  type Line,
  type Piece,
  type Span,
} from '../draw/line';
import type { SeatedMatch } from '../sources/seated-match';
import { askUntil } from './ask';
import { fleets } from './fleets';
import { hints, paragraph, unlessQuit } from './panel';
import { keysOf } from './typed-words';

/** `again` once the rematch has been asked for, and `reopened` if staff have rewound the match. */
export type Next = 'again' | 'new' | 'reopened';

const MAX_LINK_LINES = 3;
/** A square that was being typed as the match ended must not, with its Enter, start another. */
const STRAY_FOR_MS = 2000;

function verdict({ outcome, captains, tournament }: Match, seat: Seat): readonly [Span, string] {
  if (outcome?.closedFor)
    return [toned('wreck', t('result.aborted')), t(`result.tournament.${outcome.closedFor}`)];
  if (tournament && outcome?.wasAborted) {
    const who = outcome.leavers.includes(seat) ? 'own' : 'rival';
    return [toned('wreck', t('result.aborted')), t(`result.forfeit.${who}`)];
  }
  if (outcome?.winner === null) {
    const left = outcome.wasOverdue ? 'result.overdue' : 'result.left';
    return [toned('wreck', t('result.aborted')), t(outcome.wasClosed ? 'result.closed' : left)];
  }
  const { resignation } = captains.find((captain) => captain.seat !== outcome?.winner) ?? {};
  const fate = resignation ? (resignation === 'resigned' ? 'resigned' : 'late') : 'sunk';
  return outcome?.winner === seat
    ? [toned('good', t('result.won')), t(`won.${fate}`)]
    : [toned('danger', t('result.lost')), t(`lost.${fate}`)];
}

/** A hunt is neither won nor lost. */
function huntVerdict(match: Match, seat: Seat): readonly [Span, string] {
  const ending = huntEnding(match) ?? 'closed';
  const how = t(`hunt.${ending}`, { shots: match.captain(seat).shots });
  return ending === 'sunk'
    ? [toned('good', t('result.won')), match.isVoid ? `${how} ${t('result.uncounted')}` : how]
    : [toned('wreck', t('result.aborted')), how];
}

function figures({ shots, hits }: Captain): { shots: number; accuracy: number } {
  return { shots, accuracy: shots > 0 ? hits / shots : 0 };
}

/** Nothing, until it is known. */
function runningScore({ log, seat, connection }: SeatedMatch): string {
  const series = seriesSoFar(log.match, connection.state.earlier);
  if (!series) return '';
  return t('result.score', { won: series.winsOf(seat), lost: series.played - series.winsOf(seat) });
}

function resultView(
  seated: SeatedMatch,
  standing: string,
  footer: (width: number) => Line[],
): View {
  const { seat, log } = seated;
  const [me, enemy = me] = [log.match.captain(seat), seated.rival];
  const { hunt, outcome } = log.match;
  const [title, how] = (hunt ? huntVerdict : verdict)(log.match, seat);
  const uncounted = t(log.match.tournament ? 'result.unrated' : 'result.uncounted');
  const cause = hunt || outcome?.counts ? how : `${how} ${uncounted}`;
  const theirs = emphasised('danger', t.rich('figures.enemy', figures(enemy)));
  const mine = emphasised('heading', t.rich('figures.own', figures(me)));
  const running = hunt ? '' : runningScore(seated);
  const help = outcome?.memoryHelp;
  const remembered = help ? t(`result.memory.${help.kind}`, { matches: help.matches }) : '';
  return (glyphs, width) => {
    const middle = (piece: Piece): Line[] => flowed(piece, width).map((row) => centred(row, width));
    const both =
      width < WIDTH
        ? [theirs, mine].flatMap((side) => indented(side, width))
        : inHalves(theirs, mine, width - 2).map((row) => line('  ', row));
    const told = paragraph(standing, width - 2).map((row) => centred(row, width));
    const memory = help ? paragraph(remembered, width - 2).map((row) => line(' ', row)) : [];
    const sides = hunt ? told : [...both, ...memory];
    const where = paragraph(seated.source.whereToReplay(), width - 2, 'quiet')
      .slice(0, MAX_LINK_LINES)
      .map((row) => line(' ', row));
    const below = footer(width);
    const boards = (isCompact: boolean): Line[] =>
      enemy.seal === null ? [] : fleets(glyphs, seated, log, width, isCompact);
    const heading = indented(line(title, `  ${hunt ? cause : running}`), width);
    const why = hunt ? [] : indented(cause, width);
    return [
      [
        ...middle(title),
        ...middle(cause),
        ...boards(width < WIDTH),
        ...sides,
        ...middle(running),
        rule(glyphs, width),
        ...where,
        ...below,
      ],
      [...heading, ...why, ...boards(true), ...sides, ...where, ...below],
      [...heading, ...boards(true), ...sides, ...where, ...below],
      // Where it was saved is said again on leaving.
      [...heading, ...boards(true), ...sides, ...below],
      [...heading, ...why, ...sides, ...below],
    ];
  };
}

/** Shows how a match ended, and asks what to do next. */
export async function showResult(display: Display, seated: SeatedMatch): Promise<Next> {
  const isDuel = seated.rival?.isPerson ?? false;
  const isOffered = (): boolean => isDuel && seated.log.match.captain(seated.seat).wantsRematch;
  const hasRematch = seated.log.match.policy.rematch !== 'none';
  const { hunt } = seated.log.match;
  const standing = (hunt && (await seated.source.standing?.(hunt.date))) ?? '';
  const toMenu = (): string => t(hunt ? 'hunt.toMenu' : 'key.toMenu');
  let problem = '';
  let strayUntil = 0;
  const view = (): View => {
    const offer = isDuel ? 'key.offerRematch' : 'key.playAgain';
    const again = seated.rival?.wantsRematch ? 'key.acceptRematch' : offer;
    const keys = hasRematch
      ? [t(isOffered() ? 'key.withdraw' : again), t('key.newSettings'), t('key.quit')]
      : [toMenu(), t('key.quit')];
    return resultView(seated, standing, (width) => [
      ...(problem ? indented(toned('danger', problem), width) : []),
      ...hints(keys, width),
    ]);
  };
  const wish = async (): Promise<'again' | 'withdraw' | 'new' | null> => {
    if (!display.takesKeys && !isOffered()) {
      const [above = []] = resultView(seated, standing, () => (problem ? [line(problem)] : []))(
        ASCII,
        WIDTH,
      );
      return askUntil(
        display,
        hasRematch ? t('result.question') : toMenu(),
        (answer) =>
          /^n?$/.test(keysOf(answer))
            ? accept(answer ? 'new' : 'again')
            : worded('invalid-input', t('result.isOver')),
        above,
      );
    }
    const key = unlessQuit(await display.idle(view()));
    if (!key) return null;
    if (key.name === 'escape') return isOffered() ? 'withdraw' : null;
    const isStray = performance.now() < strayUntil;
    strayUntil = key.text === undefined ? 0 : performance.now() + STRAY_FOR_MS;
    if (isStray) return null;
    return key.name === 'enter' ? 'again' : keysOf(key.text) === 'n' ? 'new' : null;
  };

  for (let hasAsked = isOffered(); !seated.failure;) {
    const { outcome, rematchId } = seated.log.match;
    if (!outcome) return 'reopened';
    if (hasAsked && rematchId !== null) return 'again';
    const wished = await wish();
    if (wished === null) continue;
    if (wished === 'new' || !hasRematch) break;
    const type = wished === 'again' ? 'rematch' : 'withdrawRematch';
    const reply = await seated.connection.send({ type });
    problem = reply.ok ? '' : reply.message;
    hasAsked ||= reply.ok;
  }
  return 'new';
}
