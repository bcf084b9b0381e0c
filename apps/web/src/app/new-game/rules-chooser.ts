import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { DUEL_PRESET_NAMES, PRESETS } from '@battleship/engine';
import { presetName } from '@battleship/ui';
import { newGameText } from '@battleship/words/new-game';
import { Segmented, type Options } from '../controls/segmented';
import type { ChoiceDraft } from './choice-draft';
import type { GameChoice } from './game-choice';
import { RulesEditor } from './rules-editor';

const ownClockOf = (preset: GameChoice['preset']): number | null =>
  preset === 'custom' ? null : PRESETS[preset].rules.clockSeconds;

/** A preset or custom rules and, for a duel between players, the clock and whether it is rated. */
@Component({
  selector: 'bs-rules-chooser',
  imports: [RulesEditor, Segmented],
  templateUrl: './rules-chooser.html',
  styleUrl: './choices.css',
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesChooser {
  readonly draft = input.required<ChoiceDraft>();

  protected readonly t = newGameText;
  protected readonly choice = computed(() => this.draft().choice());
  protected readonly presets = computed(() =>
    [...DUEL_PRESET_NAMES, 'custom' as const].map((preset) => ({
      id: preset,
      size: this.draft().rulesUnder(preset).size,
      name: presetName(preset),
      description: newGameText(`preset.${preset}`),
    })),
  );
  protected readonly clocks = computed((): Options<number | null> => [
    [null, newGameText('noClock')],
    ...[10, 15, 30, 45].map((count) => [count, newGameText('seconds', { count })] as const),
    ...[2, 10].map((count) => [60 * count, newGameText('minutes', { count })] as const),
  ]);
  /** The clock that was set when a preset last brought its own. */
  private clockBefore: number | null = null;

  /** A preset's own clock comes and goes with it. One that was chosen by hand stays. */
  protected choosePreset(preset: GameChoice['preset']): void {
    const { preset: before, clockSeconds } = this.choice();
    const isOwn = clockSeconds !== null && clockSeconds === ownClockOf(before);
    if (!isOwn) this.clockBefore = clockSeconds;
    this.draft().change({ preset, clockSeconds: ownClockOf(preset) ?? this.clockBefore });
  }
}
