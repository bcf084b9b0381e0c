import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import type { Invitation } from '@battleship/match-client';
import { bigScreenText, sharedScreenText } from '@battleship/words';
import { EntrantName } from '../displays/entrant-name';
import { WayIn } from './way-in';

/** Names get smaller as the room fills: up to `most` of them stand in so many columns and rows. */
const LAYOUTS = [
  { most: 12, columns: 2, rows: 6 },
  { most: 27, columns: 3, rows: 9 },
];
const FULL_PAGE = { columns: 4, rows: 13 };

/** The way in, and who has come. What is put in it stands under the names. */
@Component({
  selector: 'bs-screen-lobby',
  imports: [EntrantName, WayIn],
  template: `
    @if (invitation(); as way) {
      <bs-way-in [of]="way" />
    } @else {
      <p class="no-code quiet">{{ of().code ? partyText('codeHidden') : t('noCode') }}</p>
    }
    <section>
      <h2 aria-live="polite">{{ t('aboard', { count: of().playerCount }) }}</h2>
      <div class="crew">
        <ul
          data-testid="arrivals"
          [style.--columns]="layout().columns"
          [style.--rows]="layout().rows"
        >
          @for (entrant of arrivals(); track entrant.playerId) {
            <li><bs-entrant-name [of]="entrant" /></li>
          }
          @for (berth of berths(); track berth) {
            <li class="berth" aria-hidden="true"></li>
          }
        </ul>
      </div>
      <ng-content />
    </section>
  `,
  styleUrl: './screen-lobby.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenLobby {
  readonly of = input.required<TournamentOverview>();
  readonly invitation = input.required<Invitation | null>();

  protected readonly t = bigScreenText;
  protected readonly partyText = sharedScreenText;
  protected readonly arrivals = computed(() =>
    this.of().standings.filter(({ status }) => status !== 'left' && status !== 'removed'),
  );
  protected readonly layout = computed(
    () => LAYOUTS.find(({ most }) => this.of().playerCount <= most) ?? FULL_PAGE,
  );
  /** Empty places, so that an empty lobby looks like one that is waiting. */
  protected readonly berths = computed(() => {
    const [{ columns, rows }, taken] = [this.layout(), this.arrivals().length];
    const free = this.of().pages > 1 ? 0 : columns * rows - taken;
    return Array.from({ length: free }, (_, at) => taken + at);
  });
}
