import type { MatchSummary, NamedCaptain } from '@battleship/contracts';
import type { AiLevel, Phase, PresetName, Rules } from '@battleship/engine';
import { playerName, termText } from '@battleship/words';

export const presetName = (preset: PresetName | 'custom'): string => termText(`preset.${preset}`);
export const levelName = (level: AiLevel): string => termText(`level.${level}`);
export const levelDescription = (level: AiLevel): string => termText(`levelDescription.${level}`);
export const phaseName = (phase: Phase): string => termText(`phase.${phase}`);

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Keeps a right-to-left name in one piece inside a left-to-right sentence. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2067${name}\u2069` : name;
}

/** What a captain is called on screen, even before their name has arrived. */
export function nameOf({ ai, player }: Pick<NamedCaptain, 'ai' | 'player'>): string {
  if (ai) return levelName(ai);
  return player ? isolated(playerName(player.name)) : termText('rival');
}

/** Such as "Rated Classic 10 × 10", or "Salvo 10 × 10, 3 days a move". */
export function rulesName(
  match: Pick<MatchSummary, 'preset' | 'custom' | 'size' | 'rated'> & Pick<Rules, 'daysPerTurn'>,
): string {
  const { preset, custom, size, rated, daysPerTurn: days } = match;
  const rules = termText(rated ? 'ratedRules' : 'rules', {
    preset: presetName(custom ? 'custom' : preset),
    size,
  });
  return days ? termText('slowRules', { rules, days }) : rules;
}
