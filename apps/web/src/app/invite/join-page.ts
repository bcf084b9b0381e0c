import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { isTournamentCode, matchPageIn, roomCodeIn } from '@battleship/contracts/plain';
import {
  fetched,
  FocusOnArrival,
  FormTask,
  RichTag,
  RichText,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { currentLanguage, inviteText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Dialogs } from '../dialogs/dialogs';
import { CaptainName } from '../captains/captain-name';
import { TournamentInvitationForm } from '../tournaments/tournament-invitation';
import { RulesSummary } from './rules-summary';

/** Asks for a room's or a tournament's code, shows what it invites to, and takes the seat only when told to. */
@Component({
  selector: 'bs-join-page',
  imports: [
    CaptainName,
    FocusOnArrival,
    PageFrame,
    RichTag,
    RichText,
    RouterLink,
    RulesSummary,
    TaskStatus,
    TournamentInvitationForm,
  ],
  templateUrl: './join-page.html',
  styles: `
    :host {
      --page-width: 30rem;
    }
    .primary {
      min-height: 54px;
      font-size: 1.15rem;
    }
    /* On a small screen it waits at the foot, while the terms scroll. */
    .accept {
      position: sticky;
      bottom: var(--bottom-bar);
      display: grid;
      gap: 10px;
      margin-block: -6px;
      padding-block: 6px;
      background: var(--surface);
    }
    .host,
    .pairing {
      --face: 2.5rem;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: start;
      gap: 2px;
    }
    .host {
      --face: clamp(2.5rem, 8vh, 4rem);
      padding-bottom: 12px;
      border-bottom: 1px solid var(--border);
    }
    bs-captain-name {
      font-size: clamp(1rem, 4.6vw, 1.25rem);
    }
    #code {
      font-size: 1.5rem;
      letter-spacing: 0.15em;
      text-transform: uppercase;
    }
    @media (max-height: 600px) {
      .panel {
        gap: 8px;
        padding: 12px;
      }
      bs-rules-summary {
        font-size: 0.875rem;
      }
    }
    @media (max-height: 480px) and (min-width: 560px) {
      :host {
        --page-width: 46rem;
      }
      .open {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        column-gap: 24px;
      }
      .host {
        grid-column: 1 / -1;
      }
      .accept {
        grid-area: 2 / 2;
        align-self: start;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinPage {
  readonly code = input<string>();

  private readonly router = inject(Router);
  protected readonly t = inviteText;
  protected readonly account = inject(Account);
  protected readonly dialogs = inject(Dialogs);
  private readonly isForTournament = computed(() => isTournamentCode(this.code() ?? ''));
  protected readonly invitation = fetched(
    () => (this.isForTournament() ? undefined : this.code()),
    (code) => this.account.http.invitation(code),
  );
  protected readonly tournament = fetched(
    () => (this.isForTournament() ? this.code() : undefined),
    (code) => this.account.http.call('GET tournaments/by-code/:code', { params: { code } }),
  );
  protected readonly problem = computed(
    () => this.invitation.problem() || this.tournament.problem(),
  );
  protected readonly heading = computed(() => {
    const phase = this.invitation.value()?.phase;
    return this.tournament.value()?.name ?? this.t(phase ? `heading.${phase}` : 'joinMatch');
  });
  protected readonly joining = new FormTask();
  protected readonly isGuest = computed(() => this.account.player()?.guest ?? true);

  constructor() {
    this.account.identify();
    effect(() => {
      const [invitation, me] = [this.invitation.value(), this.account.player()];
      if (invitation?.preset === 'party')
        void this.router.navigate(['/room', this.code()], { replaceUrl: true });
      else if (me && invitation?.captains.some(({ player }) => player?.id === me.id))
        this.enter(invitation.id);
    });
    // Why a tournament takes no more players comes in the server's words.
    effect(() => {
      currentLanguage();
      if (untracked(this.tournament.value)?.closed) untracked(() => this.tournament.reload());
    });
  }

  /** A pasted link will do as well as the code in it. */
  protected lookUp(event: Event): void {
    const text = submitted(event)('code');
    const [page, code] = [matchPageIn(text), roomCodeIn(text)];
    if (page) void this.router.navigateByUrl(page);
    else if (code === this.code())
      (this.isForTournament() ? this.tournament : this.invitation).reload();
    else if (code)
      void this.router.navigate(['/join', code], { replaceUrl: this.code() !== undefined });
  }

  protected async join(event: Event): Promise<void> {
    const name = submitted(event)('name').trim() || undefined;
    const joined = await this.joining.run(() =>
      this.account.asPlayer((http) => http.joinMatch(this.code() ?? ''), name),
    );
    if (joined) this.enter(joined.id);
    else this.invitation.reload();
  }

  private enter(matchId: string): void {
    void this.router.navigate(['/match', matchId], { replaceUrl: true });
  }
}
