import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { KeyRound, Plus } from '@battleship/ui/icons';
import { tournamentText } from '@battleship/words';
import { Account } from '../../account/account';
import { CalmSea } from '../../boards/calm-sea';
import { PageFrame } from '../../controls/page-frame';
import { OwnTournaments } from '../own-tournaments';
import { Pager } from '../pager';
import { polled } from '../polled';
import { TournamentRow } from './tournament-row';

const EVERY_MS = 15_000;
/** A teacher's past tournaments must not bury the public ones. */
const PAST_AT_FIRST = 3;

/** The player's own tournaments, and the public ones. */
@Component({
  selector: 'bs-tournaments-page',
  imports: [CalmSea, Icon, PageFrame, Pager, RouterLink, TournamentRow],
  template: `
    @let known = listed.value();
    <bs-page [heading]="t('tournaments')" [awaitsServer]="!known">
      <p class="quiet">{{ t('about') }}</p>
      <div class="ways">
        <a class="button primary" routerLink="/tournaments/new"
          ><bs-icon [of]="icons.Plus" />{{ t('host') }}</a
        >
        <a class="button" routerLink="/join"
          ><bs-icon [of]="icons.KeyRound" />{{ t('joinByCode') }}</a
        >
      </div>
      @if (mine().length > 0) {
        <section aria-labelledby="own" data-testid="own-tournaments">
          <div class="line">
            <h2 id="own">{{ t('yours') }}</h2>
            @if (mine().length < ownCount()) {
              <button type="button" class="link" (click)="showsAll.set(true)">
                {{ t('seeAll', { count: ownCount() }) }}
              </button>
            }
          </div>
          @for (tournament of mine(); track tournament.id) {
            <bs-tournament-row [of]="tournament" />
          }
        </section>
      }
      <section aria-labelledby="listed" data-testid="public-tournaments">
        <h2 id="listed">{{ t('public') }}</h2>
        @for (tournament of known?.rows; track tournament.id) {
          <bs-tournament-row [of]="tournament" />
        } @empty {
          @if (known) {
            <bs-calm-sea [heading]="t('nonePublic')">
              <p class="quiet">{{ t('nonePublic.detail') }}</p>
            </bs-calm-sea>
          } @else {
            <p class="panel" role="status">{{ listed.problem() || t('looking') }}</p>
          }
        }
        <bs-pager [label]="t('public')" [pages]="pages()" [(page)]="page" />
      </section>
    </bs-page>
  `,
  styleUrl: '../../home/match-rows.css',
  styles: `
    .ways {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
    .ways a {
      flex: 1 1 auto;
      min-height: 52px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentsPage {
  private readonly account = inject(Account);
  private readonly own = inject(OwnTournaments);
  protected readonly t = tournamentText;
  protected readonly icons = { KeyRound, Plus };
  protected readonly page = signal(1);
  protected readonly showsAll = signal(false);
  protected readonly listed = polled(
    this.page,
    (page) => this.account.http.call('GET tournaments', { query: { page } }),
    () => (document.hidden ? null : EVERY_MS),
  );
  /** Kept while a page is on its way, so that the pager stays under the finger. */
  protected readonly pages = linkedSignal<number | undefined, number>({
    source: () => this.listed.value()?.pages,
    computation: (latest, before) => latest ?? before?.value ?? 1,
  });
  protected readonly ownCount = computed(() => this.own.all()?.length ?? 0);
  protected readonly mine = computed(() => {
    const waiting = this.own.waiting();
    const past = this.own.all()?.filter((each) => !waiting.includes(each)) ?? [];
    return [...waiting, ...(this.showsAll() ? past : past.slice(0, PAST_AT_FIRST))];
  });

  constructor() {
    this.account.identify();
    this.own.reload();
  }
}
