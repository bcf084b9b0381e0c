import { ChangeDetectionStrategy, Component, computed, inject, Injector } from '@angular/core';
import { RouterLink } from '@angular/router';
import { AI_LEVELS } from '@battleship/engine';
import {
  Face,
  FocusOnArrival,
  Icon,
  levelDescription,
  levelName,
  presetName,
} from '@battleship/ui';
import {
  CalendarDays,
  FolderOpen,
  GraduationCap,
  KeyRound,
  SlidersHorizontal,
  SquareTerminal,
  TabletSmartphone,
  Trophy,
  Tv,
  UserPlus,
} from '@battleship/ui/icons';
import { offlineText, playText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { LobbyView } from '../lobby/lobby-view';
import { OfflineReadiness } from '../network/offline-readiness';
import { Reachability } from '../network/reachability';
import { askForPlayers } from '../pass-and-play/ask-for-players';
import { asSlow } from '../slow/slow-choice';
import { MatchStarter } from './match-starter';
import { NextGame } from './next-game';

/** Every way to start a match. */
@Component({
  selector: 'bs-play-page',
  imports: [Face, FocusOnArrival, Icon, LobbyView, OfflineReadiness, PageFrame, RouterLink],
  providers: [MatchStarter],
  templateUrl: './play-page.html',
  styleUrls: ['./play-page.css', '../controls/ways.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  private readonly next = inject(NextGame);
  private readonly injector = inject(Injector);
  protected readonly account = inject(Account);
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly starter = inject(MatchStarter);
  protected readonly t = playText;
  protected readonly offlineText = offlineText;
  protected readonly icons = {
    CalendarDays,
    FolderOpen,
    GraduationCap,
    KeyRound,
    SlidersHorizontal,
    SquareTerminal,
    TabletSmartphone,
    Trophy,
    Tv,
    UserPlus,
  };
  protected readonly asSlow = asSlow;
  protected readonly levels = AI_LEVELS;
  protected readonly levelName = levelName;
  protected readonly levelDescription = levelDescription;
  protected readonly rules = computed(() => {
    const { preset, bestOf } = this.next.choice();
    const game = { preset: presetName(preset), size: this.next.rules().size };
    return bestOf ? playText('series', { ...game, bestOf }) : playText('rules', game);
  });

  protected passAndPlay(): void {
    void askForPlayers(this.injector, this.starter.problem);
  }
}
