import { exampleSquare, hasWeapons, rememberedIn, type Rules } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { legend } from '../draw/board';
import { beside } from '../draw/frames';
import { line, toned, widthOf, type Line } from '../draw/line';
import type { SeatedMatch } from '../sources/seated-match';
import { fleetInWords, rangeOf } from './labels';
import { inside, panel, paragraph, unlessQuit } from './panel';
import { weaponsBriefing } from './weapons/briefing';

const LABELS = 12;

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

/** Words wrap beside their label. A line, which cannot, goes under it if there is no room. */
function labelled(label: string, text: string | Line, room: number): Line[] {
  const heading = line(toned('heading', label));
  if (typeof text === 'string') return beside([heading], paragraph(text, room), LABELS);
  return widthOf(text) > room ? [heading, text] : beside([heading], [text], LABELS);
}

/** What a player needs to know before they place their fleet. */
export async function showRules(display: Display, seated: SeatedMatch): Promise<void> {
  const { match } = seated.log;
  const { rules } = match;
  const chart = match.chartOf(seated.seat);
  const keys = display.takesKeys ? [t('key.goOn'), t('key.quit')] : [];
  const view: View = (glyphs, width) => {
    const entry = (label: string, text: string | Line): Line[] =>
      labelled(label, text, inside(width) - LABELS);
    const [rows, columns] = [rangeOf(chart.rowLabels), rangeOf(chart.columnLabels)];
    const more = rules.contact === 'forbidden' ? { free: t('legend.free') } : {};
    const entries = [
      entry(t('rules.grid'), t('rules.gridIs', { size: rules.size, rows, columns })),
      entry(t('rules.fleet'), fleetInWords(rules)),
      entry(t('rules.enemy'), rememberedIn(match) ? t('rules.admiral') : seated.rivalName),
      ...(match.isPastDailyLimit ? [entry(t('rules.unrated'), t('rules.unratedIs'))] : []),
      entry(t('rules.firing'), howToFire(rules, exampleSquare(chart))),
      entry(t('rules.symbols'), legend(glyphs, more)),
      entry(t('rules.objective'), t('rules.objectiveIs')),
      entry(t('rules.leaving'), t('rules.leavingIs', { resign: t('typed.resign') })),
    ];
    return [entries.flatMap((lines) => [line(), ...lines]).slice(1), entries.flat()].map((body) =>
      panel(glyphs, width, t('rules.title'), body, keys),
    );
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
