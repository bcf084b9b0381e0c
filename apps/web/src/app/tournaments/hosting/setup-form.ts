import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  untracked,
} from '@angular/core';
import type { NewTournament, TournamentFormat } from '@battleship/contracts';
import { FORMAT_NAMES } from '@battleship/tournament/plain';
import type { FormTask } from '@battleship/ui';
import { hostingText as t, tournamentText } from '@battleship/words';
import { Segmented, type Options } from '../../controls/segmented';
import { Dialogs } from '../../dialogs/dialogs';
import { RulesSummary } from '../../invite/rules-summary';
import { RulesDialog, type ChosenRules } from './rules-dialog';
import type { Setup, SetupDraft } from './setup-draft';

type NumberField = 'minutes' | 'rounds' | 'breakSeconds' | 'expected';

const NUMBER_FIELDS: Record<TournamentFormat, readonly NumberField[]> = {
  arena: ['minutes'],
  swiss: ['expected', 'rounds', 'breakSeconds'],
  knockout: ['expected', 'breakSeconds'],
  'round-robin': ['expected', 'breakSeconds'],
};

/** Everything that a host chooses, with how long it will take. Its content stands beside the button. */
@Component({
  selector: 'bs-setup-form',
  imports: [RulesSummary, Segmented],
  templateUrl: './setup-form.html',
  styleUrls: ['../../new-game/choices.css', './setup-form.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupForm {
  readonly draft = input.required<SetupDraft>();
  readonly action = input.required<string>();
  readonly task = input.required<FormTask>();
  readonly sent = output<NewTournament>();

  private readonly dialogs = inject(Dialogs);
  protected readonly t = t;
  protected readonly formats = computed(() =>
    FORMAT_NAMES.map((id) => ({
      id,
      name: tournamentText(`format.${id}`),
      about: t(`about.${id}`),
    })),
  );
  protected readonly numberFields = computed(() =>
    NUMBER_FIELDS[this.draft().setup().format].map((key) => ({
      key,
      label: t(`field.${key}`),
      about: key === 'rounds' || key === 'expected' ? t(`about.${key}`) : '',
    })),
  );
  protected readonly lengths = computed((): Options<1 | 3> => [
    [1, t('bestOf.one')],
    [3, t('bestOf.three')],
  ]);
  protected readonly starts = computed((): Options<boolean> => [
    [false, t('start.button')],
    [true, t('start.time')],
  ]);
  protected readonly terms = computed(() => {
    const { preset, rules, rated } = this.draft().setup();
    return { preset, rules, rated: rated && this.draft().canBeRated() };
  });
  private readonly isTimed = computed(() => this.draft().setup().isTimed);
  /** A date that is half typed reads as empty, and writing that back would wipe the field. */
  protected readonly firstTime = computed(() =>
    this.isTimed() ? untracked(() => this.draft().setup().startsAt) : '',
  );

  protected change(changes: Partial<Setup>): void {
    this.draft().change(changes);
    this.task().problem.set('');
  }

  protected type(field: NumberField, text: string): void {
    this.change({ [field]: text });
  }

  protected async changeRules(): Promise<void> {
    const chosen = await this.dialogs.open<ChosenRules>(RulesDialog, this.terms(), 'input:checked');
    if (chosen) this.change(chosen);
  }

  protected submit(event: Event): void {
    event.preventDefault();
    if (!this.draft().mistake()) this.sent.emit(this.draft().request());
  }
}
