import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { DUEL_PRESET_NAMES, PRESETS } from '@battleship/engine';
import { Icon, presetName, weaponIcon } from '@battleship/ui';
import { newGameText } from '@battleship/words';
import { Segmented, type Options } from '../controls/segmented';
import { PaceChooser } from '../slow/pace-chooser';
import { asSlow, SLOW_PRESETS } from '../slow/slow-choice';
import { carriedBy } from './carried-weapons';
import type { ChoiceDraft } from './choice-draft';
import type { GameChoice } from './game-choice';
import { RulesEditor } from './rules-editor';

const ownClockOf = (preset: GameChoice['preset']): number | null =>
  preset === 'custom' ? null : PRESETS[preset].rules.clockSeconds;

/** A preset or custom rules and, for a duel between players, the pace, the clock and whether it is rated. */
@Component({
  selector: 'bs-rules-chooser',
  imports: [Icon, PaceChooser, RulesEditor, Segmented],
  templateUrl: './rules-chooser.html',
  styleUrl: './choices.css',
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesChooser {
  readonly draft = input.required<ChoiceDraft>();
  /** Offers the clock in a duel that can be neither rated nor slow. */
  readonly hasClock = input(false);
  /** The clock to fall back on, where there has to be one. */
  readonly usualClock = input<number | null>(null);

  protected readonly t = newGameText;
  protected readonly choice = computed(() => this.draft().choice());
  private readonly isSlow = computed(() => this.choice().daysPerTurn !== null);
  protected readonly presets = computed(() =>
    (this.isSlow() ? SLOW_PRESETS : [...DUEL_PRESET_NAMES, 'custom' as const]).map((preset) => ({
      id: preset,
      size: this.draft().rulesUnder(preset).size,
      weapons: carriedBy(this.draft().rulesUnder(preset).fleet).map(({ weapon }) =>
        weaponIcon(weapon),
      ),
      name: presetName(preset),
      description: newGameText(
        this.isSlow() && preset === 'salvo' ? 'fewestTurns' : `preset.${preset}`,
      ),
    })),
  );
  protected readonly clocks = computed((): Options<number | null> => [
    ...(this.usualClock() === null ? [[null, newGameText('noClock')] as const] : []),
    ...[10, 15, 30, 45].map((count) => [count, newGameText('seconds', { count })] as const),
    ...[2, 10].map((count) => [60 * count, newGameText('minutes', { count })] as const),
  ]);
  /** The clock that was set when a preset last brought its own. */
  private clockBefore: number | null = null;
  /** The preset that the player has picked in this dialog, if they have. */
  private picked?: GameChoice['preset'];

  protected choosePreset(preset: GameChoice['preset']): void {
    this.picked = preset;
    this.setPreset(preset);
  }

  /** Each pace brings its usual preset, unless the player has picked one that suits it. */
  protected choosePace(daysPerTurn: number | null): void {
    const { last } = this.draft();
    const kept = this.picked && (!daysPerTurn || SLOW_PRESETS.includes(this.picked)) && this.picked;
    const preset = kept || (daysPerTurn ? asSlow(last) : last).preset;
    if (preset !== this.choice().preset) this.setPreset(preset);
    this.draft().change({ daysPerTurn });
  }

  /** A preset's own clock comes and goes with it. One that was chosen by hand stays. */
  private setPreset(preset: GameChoice['preset']): void {
    const { preset: before, clockSeconds } = this.choice();
    const isOwn = clockSeconds !== null && clockSeconds === ownClockOf(before);
    if (!isOwn) this.clockBefore = clockSeconds;
    this.draft().change({
      preset,
      clockSeconds: ownClockOf(preset) ?? this.clockBefore ?? this.usualClock(),
    });
  }
}
