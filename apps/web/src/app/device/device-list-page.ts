import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { deviceStorageText, deviceText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';
import { MOST_KEPT } from './database';
import { SavedMatchRow } from './saved-match-row';
import { SavedMatches } from './saved-matches';

const ROWS_AT_A_TIME = 20;

/** Every match that this device keeps. */
@Component({
  selector: 'bs-device-list-page',
  imports: [PageFrame, RouterLink, SavedMatchRow],
  template: `
    <bs-page [heading]="t('title')">
      <p class="quiet">{{ t('about', { limit }) }}</p>
      @if (saved.list.problem() || saved.problem(); as problem) {
        <p class="panel problem" role="alert">{{ problem }}</p>
      }
      @for (group of groups(); track group.name) {
        <section [attr.aria-labelledby]="group.name">
          <h2 [id]="group.name">{{ t(group.name) }}</h2>
          @for (match of group.matches.slice(0, rows()); track match.id) {
            <bs-saved-match-row [match]="match" (removed)="saved.remove(match.id)" />
          }
          @if (group.matches.length > rows()) {
            <button type="button" class="button" (click)="showMore()">{{ t('showMore') }}</button>
          }
        </section>
      }
      @if (saved.list.value(); as list) {
        @if (list.unreadable.length > 0) {
          <section aria-labelledby="unreadable">
            <h2 id="unreadable">{{ t('unreadable') }}</h2>
            @for (entry of list.unreadable; track entry.id) {
              <div class="panel line">
                <p>{{ storageText(entry.why) }}</p>
                <button type="button" class="button" (click)="saved.remove(entry.id)">
                  {{ t('delete') }}
                </button>
              </div>
            }
          </section>
        } @else if (list.matches.length === 0) {
          <p class="panel">{{ t('none') }}</p>
          <p>
            <a class="button primary" routerLink="/play">{{ t('play') }}</a>
          </p>
        }
      }
    </bs-page>
  `,
  styleUrl: '../home/match-rows.css',
  styles: ':host { display: block; } .line .button { flex: none; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeviceListPage {
  protected readonly t = deviceText;
  protected readonly storageText = deviceStorageText;
  protected readonly limit = MOST_KEPT;
  protected readonly saved = new SavedMatches();
  protected readonly rows = signal(ROWS_AT_A_TIME);
  protected readonly groups = computed(() =>
    (['unfinished', 'finished'] as const)
      .map((name) => ({ name, matches: this.saved[name]() }))
      .filter(({ matches }) => matches.length > 0),
  );

  protected showMore(): void {
    this.rows.update((rows) => rows + ROWS_AT_A_TIME);
  }
}
