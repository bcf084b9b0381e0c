import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Player, Profile } from '@battleship/contracts';
import { day, fetched, levelName, percent, tenths } from '@battleship/ui';
import { playersText } from '@battleship/words/players';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Dialogs } from '../dialogs/dialogs';
import { HidingMap } from './hiding-map';
import { MatchHistory } from './match-history';
import { RatingChart } from './rating-chart';
import { ReportDialog } from './report-dialog';

function streakInWords(streak: number): string {
  if (streak === 0) return '–';
  return playersText(streak > 0 ? 'winStreak' : 'lossStreak', { count: Math.abs(streak) });
}

function figuresOf({ stats }: Profile): readonly (readonly [string, string | number])[] {
  return [
    [playersText('wins'), stats.won],
    [playersText('losses'), stats.played - stats.won],
    [playersText('streak'), streakInWords(stats.streak)],
    [playersText('bestStreak'), streakInWords(stats.bestStreak)],
    [playersText('hitRate'), stats.accuracy === null ? '–' : percent(stats.accuracy)],
    [playersText('shotsToWin'), tenths(stats.meanShotsToWin)],
  ];
}

@Component({
  selector: 'bs-profile-page',
  imports: [HidingMap, MatchHistory, PageFrame, RatingChart, RouterLink],
  templateUrl: './profile-page.html',
  styleUrl: './profile-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProfilePage {
  readonly id = input.required<string>();
  /** From the query. */
  readonly page = input(1, {
    transform: (text?: string) => Math.max(1, Math.floor(Number(text)) || 1),
  });

  private readonly account = inject(Account);
  private readonly dialogs = inject(Dialogs);
  protected readonly t = playersText;
  protected readonly profile = fetched(this.id, (id) => this.account.http.profile(id));
  protected readonly isOwn = computed(
    () => this.account.player()?.id === this.profile.value()?.player.id,
  );
  protected readonly levelName = levelName;
  protected readonly day = day;
  protected readonly figuresOf = figuresOf;

  constructor() {
    this.account.identify();
  }

  protected report(player: Player): void {
    void this.dialogs.open(ReportDialog, { player });
  }
}
