import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import {
  type AccountTask,
  CircleQuestionMark,
  Eye,
  fetched,
  FocusOnArrival,
  FolderOpen,
  Icon,
  KeyRound,
  levelName,
  Play,
  presetName,
  Settings as Cog,
  SlidersHorizontal,
  SquareTerminal,
  Trophy,
  Tv,
  UserPlus,
  Zap,
} from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words/home';
import { Account } from '../account/account';
import type { Dialogs } from '../dialogs/dialogs';
import { loadDialogs } from '../dialogs/load-dialogs';
import {
  FIRST_CHOICE,
  lastChoice,
  lastFriendChoice,
  requestFor,
  rulesOf,
  type GameChoice,
  type Rival,
} from '../new-game/game-choice';
import { Settings } from '../settings/settings';
import { HomeScene } from './home-scene';
import { OpenMatches } from './open-matches';
import { StaffNotices } from './staff-notices';

@Component({
  selector: 'bs-home-page',
  imports: [FocusOnArrival, HomeScene, Icon, OpenMatches, RouterLink, StaffNotices],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly settings = inject(Settings).current;
  private readonly choice = signal(lastChoice.read() ?? FIRST_CHOICE);
  private readonly rules = computed(() => rulesOf(this.choice(), this.settings().gridSize));
  protected readonly t = homeText;
  protected readonly account = inject(Account);
  protected readonly icons = {
    CircleQuestionMark,
    Cog,
    Eye,
    FolderOpen,
    KeyRound,
    Play,
    SlidersHorizontal,
    SquareTerminal,
    Trophy,
    Tv,
    UserPlus,
    Zap,
  };
  protected readonly starting = signal(false);
  protected readonly problem = signal('');

  protected readonly mine = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myMatches(),
  );
  protected readonly nextGame = computed(() => {
    const { preset, level, bestOf } = this.choice();
    const { size } = this.rules();
    const game = { preset: presetName(preset), size, level: levelName(level) };
    return bestOf ? homeText('nextSeries', { ...game, bestOf }) : homeText('nextGame', game);
  });

  constructor() {
    this.account.identify();
    // A ban, or a sign-out from elsewhere, shows itself first as a refused request.
    effect(() => {
      if (this.mine.problem()) this.account.identify();
    });
  }

  protected play(): Promise<void> {
    return this.start(this.choice(), 'ai');
  }

  protected async newGame(): Promise<void> {
    const choice = await (await this.dialogs())?.newGame(this.choice(), 'ai');
    if (!choice) return;
    this.choice.set(choice);
    lastChoice.write(choice);
    await this.play();
  }

  protected async playFriend(): Promise<void> {
    const choice = await (
      await this.dialogs()
    )?.newGame(lastFriendChoice.read() ?? FIRST_CHOICE, 'friend');
    if (!choice) return;
    lastFriendChoice.write(choice);
    await this.start(choice, 'friend');
  }

  protected async help(): Promise<void> {
    await (await this.dialogs())?.help(this.rules());
  }

  protected async openSettings(): Promise<void> {
    await (await this.dialogs())?.settings();
  }

  protected async enter(task: AccountTask): Promise<void> {
    await (await this.dialogs())?.account(task);
  }

  protected async signOut(): Promise<void> {
    const done = await this.account.signOut();
    this.problem.set(done.ok ? '' : done.message);
  }

  private dialogs(): Promise<Dialogs | undefined> {
    return loadDialogs(this.injector, this.problem);
  }

  private async start(choice: GameChoice, rival: Rival): Promise<void> {
    if (this.starting()) return;
    this.starting.set(true);
    const request = requestFor(choice, this.settings().gridSize, rival);
    const created = await this.account.asPlayer((http) => http.createMatch(request));
    this.problem.set(created.ok ? '' : created.message);
    if (created.ok) await this.router.navigate(['/match', created.value.id]);
    this.starting.set(false);
  }
}
