import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MatchSummary, OpenMatch } from '@battleship/contracts';
import {
  ChevronRight,
  Icon,
  moment,
  nameOf,
  phaseName,
  presetName,
} from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words/home';
import { catchError, EMPTY, from, switchMap } from 'rxjs';
import { TurnAlerts } from '../settings/turn-alerts';
import { showInTab } from '../show-in-tab';
import { HostedParties } from './hosted-parties';

/** The rival comes first, since that is what tells one match from another on a narrow screen. */
function titleOf({ preset, custom, captains, seat }: OpenMatch): string {
  if (preset === 'party') return presetName('party');
  const rules = presetName(custom ? 'custom' : preset);
  const rival = captains.find((captain) => captain.seat !== seat);
  return rival ? `${nameOf(rival)} · ${rules}` : rules;
}

const hasPerson = ({ phase, captains, ai }: OpenMatch): boolean =>
  phase === 'lobby' || captains.length - ai.length > 1;

/** The player's unfinished matches, kept up to date. */
@Component({
  selector: 'bs-open-matches',
  imports: [HostedParties, Icon, RouterLink],
  template: `
    @if (rows().length > 0) {
      <nav aria-labelledby="resume">
        <h2 id="resume">
          {{ t('resumeMatch') }}
          @if (rows().length > 2) {
            <small class="quiet figures">({{ rows().length }})</small>
          }
        </h2>
        @for (match of rows(); track match.id) {
          <a class="button" data-testid="resume" [routerLink]="['/match', match.id]">
            <span class="what"
              ><span>{{ match.title }}</span
              ><small class="quiet">{{ match.detail }}</small></span
            >
            @if (match.awaitsPlayer) {
              <span class="tag accent">{{ t('yourTurn') }}</span>
            }
            <bs-icon [of]="chevron" />
          </a>
        }
      </nav>
    }
    <bs-hosted-parties [hosted]="hosted()" (stale)="stale.emit()" />
  `,
  styles: `
    :host {
      display: contents;
    }
    @media (orientation: landscape) {
      nav {
        max-height: 10.6rem;
      }
    }
    nav {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
      margin: 0 -4px;
      padding: 4px;
      overflow-y: auto;
      text-align: left;
    }
    h2 {
      font-size: 1.1rem;
    }
    a {
      min-height: 52px;
      padding-right: 8px;
      line-height: 1.3;
    }
    .what {
      flex: 1;
      min-width: 0;
    }
    .what > * {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    small {
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenMatches {
  readonly matches = input.required<readonly OpenMatch[]>();
  readonly hosted = input.required<readonly MatchSummary[]>();
  readonly playerId = input.required<string>();
  readonly stale = output();

  protected readonly t = homeText;
  protected readonly chevron = ChevronRight;
  protected readonly rows = computed(() =>
    this.matches().map((match) => ({
      id: match.id,
      title: titleOf(match),
      detail: `${phaseName(match.phase)} · ${match.size} × ${match.size} · ${moment(match.createdAt)}`,
      awaitsPlayer: match.yourTurn && hasPerson(match),
    })),
  );

  constructor() {
    const alerts = inject(TurnAlerts);
    effect((onCleanup) => {
      // A socket is whoever its cookie said when it connected.
      this.playerId();
      const following = from(import('./follow-news'))
        .pipe(
          switchMap(({ followNews }) => followNews()),
          // Offline, the list simply stays as it is.
          catchError(() => EMPTY),
        )
        .subscribe((waiting) => {
          if (waiting !== null) alerts.call(waiting);
          this.stale.emit();
        });
      onCleanup(() => following.unsubscribe());
    });

    showInTab(() => {
      const calling = this.rows().filter(({ awaitsPlayer }) => awaitsPlayer).length;
      return calling > 0 ? homeText('turnsWaiting', { count: calling }) : '';
    });
  }
}
