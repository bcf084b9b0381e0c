import { isCustom } from '@battleship/engine';
import { terminalText as t, termText } from '@battleship/words';
import type { Display } from '../display/display';
import { line } from '../draw/line';
import type { UnfinishedMatch } from '../sources/unfinished-match';
import { choose, type Choice } from './menu';

function labelOf({ preset, log: { match }, hasCheated }: UnfinishedMatch): string {
  const [player, enemy] = match.captains;
  return t(hasCheated ? 'saved.cheatedOffer' : 'saved.offer', {
    preset: termText(`preset.${isCustom(preset, match.rules) ? 'custom' : preset}`),
    size: match.rules.size,
    name: termText(`level.${enemy?.ai ?? 'officer'}`),
    shots: player?.shots ?? 0,
  });
}

/** The match that the player wants to go on with, or `null` for a new one. */
export async function chooseUnfinished<Match extends UnfinishedMatch>(
  display: Display,
  offers: readonly Match[],
  problems: readonly string[],
): Promise<Match | null> {
  if (offers.length + problems.length === 0) return null;
  if (!display.takesKeys) {
    // A script's lines answer the same questions, whatever an earlier run has left behind.
    const notes = [...problems, ...(offers.length > 0 ? [t('saved.useFlag')] : [])];
    display.show(() => [notes.map((note) => line(note))]);
    return null;
  }
  const choices: Choice<Match | null>[] = [
    ...offers.map((offer): Choice<Match> => [labelOf(offer), offer]),
    [t('saved.newMatch'), null],
  ];
  return choose(display, () => ({
    title: t('saved.title'),
    intro: offers.length > 0 ? [t('saved.intro')] : [],
    choices,
    problem: problems.join(' '),
  }));
}
