import { exampleSquare, hasWeapons, rememberedIn, type Rules } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { legend } from '../draw/board';
import { flowed, packed } from '../draw/flow';
import { beside } from '../draw/frames';
import { line, toned, widthOf, type Line } from '../draw/line';
import type { SeatedMatch } from '../sources/seated-match';
import { fleetInWords, rangeOf } from './labels';
import { panel, unlessQuit } from './panel';
import { weaponsBriefing } from './weapons/briefing';

const LEAST_LABEL_WIDTH = 12;

/** A label, and a text or some items. */
type Topic = readonly [string, string | readonly Line[]];

function howToFire(
  { turn, contact, sinking, clockSeconds, daysPerTurn }: Rules,
  example: string,
): string {
  return [
    t('rules.firingIs', { example }),
    t(`turn.${turn}`),
    contact === 'forbidden' && t('rules.noContact'),
    sinking === 'name' && t('rules.nameOnly'),
    clockSeconds !== null && t('rules.clock', { seconds: clockSeconds }),
    daysPerTurn && t('rules.days', { days: daysPerTurn }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Words wrap beside their label. Items go under it if they have no room beside it. */
function labelled([label, text]: Topic, column: number, room: number): Line[] {
  const heading = line(toned('heading', label));
  if (typeof text === 'string') return beside([heading], flowed(text, room - column), column);
  const rows = packed(text, room - column);
  return rows.length > 1 ? [heading, ...packed(text, room)] : beside([heading], rows, column);
}

/** With no column for labels, for when rows are short. */
function runIn([label, text]: Topic, room: number): Line[] {
  const heading = toned('heading', t('prompt', { question: label }));
  return typeof text === 'string' ? [line(heading, text)] : packed([heading, ...text], room);
}

/** What a player needs to know before they place their fleet. */
export async function showRules(display: Display, seated: SeatedMatch): Promise<void> {
  const { match } = seated.log;
  const { rules } = match;
  const chart = match.chartOf(seated.seat);
  const keys = (): string[] => (display.takesKeys ? [t('key.goOn'), t('key.quit')] : []);
  const view: View = (glyphs, width) => {
    const [rows, columns] = [rangeOf(chart.rowLabels), rangeOf(chart.columnLabels)];
    const more = rules.contact === 'forbidden' ? { free: t('legend.free') } : {};
    const unrated: Topic = [t('rules.unrated'), t('rules.unratedIs')];
    const topics: Topic[] = [
      [t('rules.grid'), t('rules.gridIs', { size: rules.size, rows, columns })],
      [t('rules.fleet'), fleetInWords(rules)],
      [t('rules.enemy'), rememberedIn(match) ? t('rules.admiral') : seated.rivalName],
      ...(match.isPastDailyLimit ? [unrated] : []),
      [t('rules.firing'), howToFire(rules, exampleSquare(chart))],
      [t('rules.symbols'), legend(glyphs, more)],
      [t('rules.objective'), t('rules.objectiveIs')],
      [t('rules.leaving'), t('rules.leavingIs', { resign: t('typed.resign') })],
    ];
    const column = Math.max(LEAST_LABEL_WIDTH, ...topics.map(([label]) => widthOf(label) + 2));
    return [
      (room: number) => topics.flatMap((topic) => ['', ...labelled(topic, column, room)]).slice(1),
      (room: number) => topics.flatMap((topic) => runIn(topic, room)),
    ].flatMap((body) => panel(glyphs, width, t('rules.title'), body, keys()));
  };
  await showPage(display, seated, view);
  if (hasWeapons(rules)) await showPage(display, seated, weaponsBriefing(rules, chart, keys));
}

async function showPage(display: Display, seated: SeatedMatch, view: View): Promise<void> {
  if (!display.takesKeys) display.show(view);
  // A clock may run out, or the rival leave, while it is being read.
  const isStillWanted = (): boolean => seated.log.match.phase === 'placement' && !seated.failure;
  while (
    display.takesKeys &&
    isStillWanted() &&
    unlessQuit(await display.key(view))?.name !== 'enter'
  );
}
