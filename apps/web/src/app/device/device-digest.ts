import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SavedMatch } from '@battleship/match-client/saved';
import { deviceText } from '@battleship/words/device';
import { RowBudget } from '../home/row-budget';
import { SavedMatchRow } from './saved-match-row';
import { SavedMatches } from './saved-matches';

/** Home's share of the unfinished matches on this device, and the way to the rest. */
@Component({
  selector: 'bs-device-digest',
  imports: [RouterLink, SavedMatchRow],
  template: `
    @if (shown().length > 0) {
      <section aria-labelledby="on-device">
        <div class="line">
          <h2 id="on-device">{{ t('onThisDevice') }}</h2>
          @if (saved.all().length > shown().length) {
            <a class="link" routerLink="/local">{{ t('seeAll', { count: saved.all().length }) }}</a>
          }
        </div>
        @for (match of shown(); track match.id) {
          <bs-saved-match-row [match]="match" (removed)="saved.remove(match.id)" />
        }
        @if (saved.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
        }
      </section>
    }
  `,
  styleUrl: '../home/match-rows.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeviceDigest {
  /** Matches on the server are listed above, and leave room for only one. */
  readonly isCrowded = input.required<boolean>();
  /** It holds still once Play is pressed, so that the new match does not flash up in it. */
  readonly isHeld = input.required<boolean>();
  readonly loaded = output();

  private readonly budget = inject(RowBudget);
  protected readonly t = deviceText;
  protected readonly saved = new SavedMatches();
  protected readonly shown = linkedSignal<readonly SavedMatch[] | null, readonly SavedMatch[]>({
    source: () =>
      this.isHeld()
        ? null
        : this.saved.unfinished().slice(0, this.isCrowded() ? 1 : this.budget.matches()),
    computation: (latest, before) => latest ?? before?.value ?? [],
  });

  constructor() {
    effect(() => {
      this.budget.hasDeviceRows.set(this.saved.unfinished().length > 0);
      if (this.saved.list.value() ?? this.saved.list.problem()) this.loaded.emit();
    });
  }
}
