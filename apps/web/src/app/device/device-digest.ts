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
import { deviceText } from '@battleship/words';
import { MatchStarter } from '../play/match-starter';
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
  styles: '.link { align-content: center; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeviceDigest {
  /** How many rows there is room for. */
  readonly limit = input.required<number>();
  /** It holds still once Play is pressed, so that the new match does not flash up in it. */
  private readonly isHeld = inject(MatchStarter).isStarting;
  /** Says whether there is any to show, once that is known and at each change. */
  readonly loaded = output<boolean>();

  protected readonly t = deviceText;
  protected readonly saved = new SavedMatches();
  protected readonly shown = linkedSignal<readonly SavedMatch[] | null, readonly SavedMatch[]>({
    source: () => (this.isHeld() ? null : this.saved.unfinished().slice(0, this.limit())),
    computation: (latest, before) => latest ?? before?.value ?? [],
  });

  constructor() {
    effect(() => {
      if (this.saved.list.value() ?? this.saved.list.problem())
        this.loaded.emit(this.saved.unfinished().length > 0);
    });
  }
}
