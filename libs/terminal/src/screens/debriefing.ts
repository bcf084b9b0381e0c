import { accept, worded, type Captain, type Match, type Seat } from '@battleship/engine';
import type { Deck, View } from '../deck/deck';
import { rule } from '../draw/frames';
import { ASCII } from '../draw/glyphs';
import { centred, clipped, fitted, line, toned, WIDTH, type Line, type Span } from '../draw/line';
import type { Engagement } from '../ports/port';
import { askUntil } from './ask';
import { fleets } from './battle-view';
import { hints, paragraph, unlessQuit } from './panel';
import { scoreAfter, type Score } from './score';
import { counted, rivalOf } from './words';

/** `again` once the rematch has been asked for, and `reopened` if staff have rewound the match. */
export type Next = 'again' | 'new' | 'reopened';

const MOST_RECORD_LINES = 3;
/** A square that was being typed as the match ended must not, with its Enter, start another. */
const STRAY_FOR_MS = 2000;

function verdict({ outcome, captains }: Match, seat: Seat): readonly [Span, string] {
  if (outcome?.winner === null)
    return [
      toned('wreck', 'Mission Aborted'),
      outcome.wasClosed ? 'An admin ended it.' : 'A captain left before each had fired.',
    ];
  const isWon = outcome?.winner === seat;
  const { resignation } = captains.find((captain) => captain.seat !== outcome?.winner) ?? {};
  const fate = resignation && (resignation === 'resigned' ? 'resigned' : 'ran out of time');
  return isWon
    ? [
        toned('good', 'Mission Accomplished'),
        fate ? `The enemy ${fate}.` : 'You sank their whole fleet.',
      ]
    : [toned('danger', 'Mission Failed'), fate ? `You ${fate}.` : 'They sank your whole fleet.'];
}

function figures({ shots, hits }: Captain): string {
  return `${counted(shots, 'shot')}, ${shots > 0 ? Math.round((100 * hits) / shots) : 0}% accuracy`;
}

function debriefingView(
  engagement: Engagement,
  before: Score,
  record: string,
  footer: (width: number) => Line[],
): View {
  const { seat, log } = engagement;
  const [me, enemy = me] = [log.match.captain(seat), rivalOf(engagement)];
  const [title, how] = verdict(log.match, seat);
  const cause = log.match.outcome?.counts ? how : `${how} It counts nowhere.`;
  const theirs = line(toned('danger', 'Enemy: '), figures(enemy));
  const mine = line(toned('heading', 'You: '), figures(me));
  const score = scoreAfter(engagement, before);
  const running = score ? `Score: you ${score.won}, the enemy ${score.lost}` : '';
  return (glyphs, width) => {
    const sides =
      width < WIDTH ? [line(' ', theirs), line(' ', mine)] : [line('  ', fitted(theirs, 40), mine)];
    const where = paragraph(record, width - 2, 'quiet')
      .slice(0, MOST_RECORD_LINES)
      .map((row) => line(' ', row));
    const below = footer(width);
    const boards = (isCompact: boolean): Line[] =>
      me.seal === null ? [] : fleets(glyphs, engagement, log, width, isCompact);
    const heading = clipped(line(' ', title, `  ${running}`), width);
    return [
      [
        centred(title, width),
        centred(cause, width),
        ...boards(width < WIDTH),
        ...sides,
        centred(running, width),
        rule(glyphs, width),
        ...where,
        ...below,
      ],
      [heading, ...boards(true), ...sides, ...where, ...below],
      // Where it was saved is said again on leaving.
      [heading, ...boards(true), ...sides, ...below],
    ];
  };
}

/** Shows how a match ended, with `before` as the score so far, and asks what to do next. */
export async function debrief(deck: Deck, engagement: Engagement, before: Score): Promise<Next> {
  const record = engagement.record();
  const isDuel = rivalOf(engagement)?.isPerson ?? false;
  const isOffered = (): boolean =>
    isDuel && engagement.log.match.captain(engagement.seat).wantsRematch;
  let problem = '';
  let strayUntil = 0;
  const view = (): View => {
    const again = rivalOf(engagement)?.wantsRematch
      ? 'Enter accepts their rematch'
      : `Enter ${isDuel ? 'offers a rematch' : 'plays again'}`;
    const keys = `${isOffered() ? 'Rematch offered... Esc withdraws' : again}   N for new settings   Q quits`;
    return debriefingView(engagement, before, record, (width) => [
      ...(problem ? [clipped(toned('danger', ` ${problem}`), width)] : []),
      ...hints(keys, width),
    ]);
  };
  const wish = async (): Promise<'again' | 'withdraw' | 'new' | null> => {
    if (!deck.takesKeys && !isOffered()) {
      const [above = []] = debriefingView(engagement, before, record, () =>
        problem ? [line(problem)] : [],
      )(ASCII, WIDTH);
      return askUntil(
        deck,
        'Enter plays again, N for new settings, Q quits',
        (answer) =>
          /^n?$/.test(answer)
            ? accept(answer ? 'new' : 'again')
            : worded('invalid-input', 'The match is over.'),
        above,
      );
    }
    const key = unlessQuit(await deck.idle(view()));
    if (!key) return null;
    if (key.name === 'escape') return isOffered() ? 'withdraw' : null;
    const isStray = performance.now() < strayUntil;
    const letter = key.text?.normalize('NFKC').toUpperCase();
    strayUntil = letter === undefined ? 0 : performance.now() + STRAY_FOR_MS;
    if (isStray) return null;
    return key.name === 'enter' ? 'again' : letter === 'N' ? 'new' : null;
  };

  for (let hasAsked = isOffered(); !engagement.failure;) {
    const { outcome, rematchId } = engagement.log.match;
    if (!outcome) return 'reopened';
    if (hasAsked && rematchId !== null) return 'again';
    const wished = await wish();
    if (wished === 'new') break;
    if (wished === null) continue;
    const type = wished === 'again' ? 'rematch' : 'withdrawRematch';
    problem = (await engagement.send({ type }))?.message ?? '';
    hasAsked ||= problem === '';
  }
  return 'new';
}
