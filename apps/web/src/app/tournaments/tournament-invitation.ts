import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { TournamentInvitation } from '@battleship/contracts';
import { FocusOnArrival, FormTask, RichTag, RichText, submitted, TaskStatus } from '@battleship/ui';
import { inviteText, tournamentText } from '@battleship/words';
import { Account } from '../account/account';
import { adoptName, nameToOffer } from '../account/own-name';
import { Dialogs } from '../dialogs/dialogs';
import { RulesSummary } from '../invite/rules-summary';
import { EntrantName } from './displays/entrant-name';
import { formatLine, stateLine } from './facts';
import { OwnTournaments } from './own-tournaments';

/** What a tournament's code invites to, and the one field that joining it needs. */
@Component({
  selector: 'bs-tournament-invitation',
  imports: [FocusOnArrival, EntrantName, RichTag, RichText, RouterLink, RulesSummary, TaskStatus],
  template: `
    <form class="panel" (submit)="join($event)">
      <p class="host" [bsRich]="t.rich('hostedBy')">
        <bs-entrant-name *bsTag="'host'" [of]="of().host" />
      </p>
      <p class="quiet">{{ facts() }}</p>
      @if (!of().canJoin) {
        <p role="status">{{ of().closed?.message ?? t('closed') }}</p>
        <a class="button primary" [routerLink]="['/tournaments', of().id]">{{ t('seeIt') }}</a>
      } @else if (account.player() !== undefined) {
        <label class="field">
          {{ t('yourName') }}
          <input
            name="name"
            autocomplete="nickname"
            spellcheck="false"
            enterkeyhint="go"
            required
            bsFocusOnArrival
            [value]="name()"
          />
        </label>
        <button type="submit" class="button primary" [attr.aria-busy]="joining.busy()">
          {{ t('join') }}
        </button>
        <bs-task-status [of]="joining" />
        @if (isGuest()) {
          <p class="quiet">
            {{ t(of().rated ? 'ratedWithAccount' : 'noAccountNeeded') }}
            <button type="button" class="link" (click)="dialogs.account('sign-in')">
              {{ inviteText('signInFirst') }}
            </button>
          </p>
        }
      }
    </form>
    <bs-rules-summary class="panel" [of]="terms()" />
  `,
  styles: `
    :host {
      display: contents;
    }
    .host {
      display: flex;
      align-items: center;
      gap: 0.4em;
      white-space: nowrap;
    }
    .primary {
      min-height: 54px;
      font-size: 1.15rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentInvitationForm {
  readonly of = input.required<TournamentInvitation>();
  readonly code = input.required<string>();
  readonly stale = output();

  private readonly router = inject(Router);
  private readonly own = inject(OwnTournaments);
  protected readonly t = tournamentText;
  protected readonly inviteText = inviteText;
  protected readonly account = inject(Account);
  protected readonly dialogs = inject(Dialogs);
  protected readonly joining = new FormTask();
  protected readonly isGuest = computed(() => this.account.player()?.guest ?? true);
  private readonly typed = signal<string | null>(null);
  protected readonly name = computed(() => this.typed() ?? nameToOffer(this.account.player()));
  protected readonly terms = computed(() => ({ ...this.of(), bestOf: null }));
  protected readonly facts = computed(() =>
    [
      formatLine(this.of()),
      tournamentText('players', { count: this.of().playerCount }),
      stateLine(this.of()),
    ].join(' · '),
  );

  constructor() {
    // Opening the link again asks nothing of the server, so it does not end a pause.
    effect(() => {
      const status = this.own.all()?.find(({ id }) => id === this.of().id)?.status;
      if (status && status !== 'left' && !this.joining.busy()) this.enter();
    });
  }

  protected async join(event: Event): Promise<void> {
    const name = submitted(event)('name');
    if (this.joining.busy()) return;
    this.typed.set(name);
    const joined = await this.joining.run(async () => {
      const reply = await this.account.asPlayer((http) =>
        http.call('POST tournaments/join', { body: { code: this.code(), name } }),
      );
      if (reply.ok) await adoptName(this.account, name);
      return reply;
    });
    this.own.reload();
    if (joined) this.enter();
    else this.stale.emit();
  }

  /** In an arena, a match may have called them away already. */
  private enter(): void {
    if (!this.router.url.startsWith('/join')) return;
    void this.router.navigate(['/tournaments', this.of().id], { replaceUrl: true });
  }
}
