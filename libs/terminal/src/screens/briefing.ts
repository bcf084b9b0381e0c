import { exampleSquare, type Rules } from '@battleship/engine';
import type { Deck, View } from '../deck/deck';
import { legend } from '../draw/board';
import { beside } from '../draw/frames';
import { line, toned, widthOf, type Line } from '../draw/line';
import type { Engagement } from '../ports/port';
import { inside, panel, paragraph, unlessQuit } from './panel';
import { fleetInWords, rangeOf, rivalName } from './words';

const LABELS = 12;

function specialRules({ turn, contact, sinking, clockSeconds }: Rules): string {
  return [
    {
      alternate: 'One shot a turn.',
      'hit-again': 'A hit fires again.',
      salvo: 'One shot a turn for each ship you have afloat.',
    }[turn],
    contact === 'forbidden' && 'Ships may not touch.',
    sinking === 'name' && 'A sinking tells only the name of the ship.',
    clockSeconds !== null && `You have ${clockSeconds} seconds a turn.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Words wrap beside their label. A line, which cannot, goes under it if there is no room. */
function labelled(label: string, text: string | Line, room: number): Line[] {
  const heading = line(toned('heading', label));
  if (typeof text === 'string') return beside([heading], paragraph(text, room), LABELS);
  return widthOf(text) > room ? [heading, text] : beside([heading], [text], LABELS);
}

export async function brief(deck: Deck, engagement: Engagement): Promise<void> {
  const { match } = engagement.log;
  const { rules } = match;
  const chart = match.chartOf(engagement.seat);
  const view: View = (glyphs, width) => {
    const entry = (label: string, text: string | Line): Line[] =>
      labelled(label, text, inside(width) - LABELS);
    const entries = [
      entry(
        'Grid',
        `${rules.size} x ${rules.size}: rows ${rangeOf(chart.rowLabels)}, columns ${rangeOf(chart.columnLabels)}`,
      ),
      entry('Fleet', fleetInWords(rules)),
      entry('Enemy', rivalName(engagement)),
      ...(match.isPastDailyLimit
        ? [entry('Unrated', 'You two have had your rated duels for today.')]
        : []),
      entry(
        'Firing',
        `Type a letter and a number, such as ${exampleSquare(chart)}, and press Enter. ${specialRules(rules)}`,
      ),
      entry('Symbols', legend(glyphs, rules.contact === 'forbidden' ? { free: 'no ship' } : {})),
      entry('Objective', 'Sink every enemy ship before they sink yours.'),
      entry('Leaving', 'Q quits. At the prompt, RESIGN gives up the match.'),
    ];
    const keys = deck.takesKeys ? 'Enter goes on   Q quits' : '';
    return [entries.flatMap((lines) => [line(), ...lines]).slice(1), entries.flat()].map((body) =>
      panel(glyphs, width, 'Mission Briefing', body, keys),
    );
  };
  if (!deck.takesKeys) deck.show(view);
  // A clock may run out, or the rival leave, while it is being read.
  const isStillWanted = (): boolean =>
    engagement.log.match.phase === 'placement' && !engagement.failure;
  while (deck.takesKeys && isStillWanted() && unlessQuit(await deck.key(view))?.name !== 'enter');
}
