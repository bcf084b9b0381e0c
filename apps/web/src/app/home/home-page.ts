import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  resource,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { OpenMatch } from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { ChevronRight, CircleQuestionMark, Play, Settings as Cog, SlidersHorizontal } from 'lucide';
import { Account } from '../account/account';
import type { AccountTask } from '../account/account-dialog';
import { Dialogs } from '../dialogs/dialogs';
import { FIRST_CHOICE, lastChoice, requestFor, rulesOf } from '../new-game/game-choice';
import { Settings } from '../settings/settings';
import { LEVEL_TERMS, PRESET_TERMS } from '../vocabulary';
import { HomeScene } from './home-scene';

const STAGES: Readonly<Record<OpenMatch['phase'], string>> = {
  lobby: 'Waiting for captains',
  placement: 'Placing ships',
  battle: 'In battle',
};
const STARTED = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

@Component({
  selector: 'bs-home-page',
  imports: [HomeScene, Icon, RouterLink],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  private readonly router = inject(Router);
  protected readonly dialogs = inject(Dialogs);
  private readonly settings = inject(Settings).current;
  private readonly choice = signal(lastChoice.read() ?? FIRST_CHOICE);
  private readonly rules = computed(() => rulesOf(this.choice(), this.settings().gridSize));
  protected readonly account = inject(Account);
  protected readonly icons = { ChevronRight, CircleQuestionMark, Cog, Play, SlidersHorizontal };
  protected readonly starting = signal(false);
  protected readonly problem = signal('');

  private readonly playerId = computed(() => this.account.player()?.id);
  private readonly mine = resource({
    params: this.playerId,
    loader: async () => {
      const reply = await this.account.http.myMatches();
      if (!reply.ok) this.problem.set(reply.message);
      return reply.ok ? reply.value : undefined;
    },
  });

  protected readonly stats = computed(() => this.mine.value()?.stats);
  protected readonly resumable = computed(() =>
    (this.mine.value()?.open ?? []).map(
      ({ id, preset, custom, size, ai: [level], phase, createdAt }) => ({
        id,
        title:
          PRESET_TERMS[custom ? 'custom' : preset].name +
          (level ? ` against the ${LEVEL_TERMS[level].name}` : ''),
        detail: `${STAGES[phase]} · ${size} × ${size} · ${STARTED.format(createdAt)}`,
      }),
    ),
  );
  protected readonly nextGame = computed(() => {
    const { preset, level, bestOf } = this.choice();
    const { size } = this.rules();
    const series = bestOf ? `, best of ${bestOf}` : '';
    return `${PRESET_TERMS[preset].name} ${size} × ${size} against the ${LEVEL_TERMS[level].name}${series}`;
  });

  constructor() {
    void this.account.refresh();
  }

  protected async play(): Promise<void> {
    if (this.starting()) return;
    this.starting.set(true);
    const request = requestFor(this.choice(), this.settings().gridSize);
    const me = await this.account.ensurePlayer();
    const created = me.ok ? await this.account.http.createMatch(request) : me;
    this.problem.set(created.ok ? '' : created.message);
    if (created.ok) await this.router.navigate(['/match', created.value.id]);
    this.starting.set(false);
  }

  protected async newGame(): Promise<void> {
    const choice = await this.dialogs.newGame(this.choice());
    if (!choice) return;
    this.choice.set(choice);
    lastChoice.write(choice);
    await this.play();
  }

  protected help(): void {
    void this.dialogs.help(this.rules());
  }

  protected enter(task: AccountTask): void {
    void this.dialogs.account(task);
  }

  protected async signOut(): Promise<void> {
    const done = await this.account.signOut();
    this.problem.set(done.ok ? '' : done.message);
  }
}
