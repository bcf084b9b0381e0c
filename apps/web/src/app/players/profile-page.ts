import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched } from '@battleship/ui';
import { playerName, playersText } from '@battleship/words';
import { Account } from '../account/account';
import { CalmSea } from '../boards/calm-sea';
import { PageFrame } from '../controls/page-frame';
import { AiRecord } from './ai-record';
import { HidingMap } from './hiding-map';
import { OwnInsights } from './insights/own-insights';
import { LadderRatings } from './ladder-ratings';
import { MatchHistory } from './match-history';
import { PlayerIdentity } from './player-identity';
import { PodiumPlaces } from './podium-places';
import { RecordFigures } from './record-figures';

/** The server refuses to look further. */
const LAST_PAGE = 1e6;

@Component({
  selector: 'bs-profile-page',
  imports: [
    AiRecord,
    CalmSea,
    HidingMap,
    LadderRatings,
    MatchHistory,
    OwnInsights,
    PageFrame,
    PlayerIdentity,
    PodiumPlaces,
    RecordFigures,
    RouterLink,
  ],
  templateUrl: './profile-page.html',
  styleUrl: './profile-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProfilePage {
  readonly id = input.required<string>();
  /** From the query. */
  readonly page = input(1, {
    transform: (text?: string) => Math.min(Math.max(1, Math.floor(Number(text)) || 1), LAST_PAGE),
  });

  private readonly account = inject(Account);
  protected readonly t = playersText;
  protected readonly playerName = playerName;
  protected readonly profile = fetched(this.id, (id) => this.account.http.profile(id));
  protected readonly isOwn = computed(
    () => this.account.player()?.id === this.profile.value()?.player.id,
  );

  constructor() {
    this.account.identify();
  }
}
