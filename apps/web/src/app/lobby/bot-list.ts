import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import type { RatedPlayer } from '@battleship/contracts';
import { FormTask } from '@battleship/ui';
import { lobbyText } from '@battleship/words';
import { PlayerName } from '../captains/player-name';
import { Challenging } from '../challenges/challenging';
import { isPointedAt, rearranged, type Place } from './places';

type Bots = readonly RatedPlayer[] | undefined;

@Component({
  selector: 'bs-bot-list',
  imports: [PlayerName],
  template: `
    <header>
      <h3 id="bots">{{ t('bots') }}</h3>
    </header>
    <div class="list" role="group" aria-labelledby="bots" tabindex="0">
      <ul class="rows" data-testid="bots">
        @for (place of places(); track place.item.id) {
          @let bot = place.item;
          <li [class.gone]="place.goneAt !== null">
            <div class="what">
              <bs-player-name [player]="bot" [linked]="true" />
              @if (bot.rating; as rating) {
                <small class="quiet figures">
                  {{ t(bot.provisional ? 'provisionalOnLadder' : 'onLadder', { rating }) }}
                </small>
              }
            </div>
            @if (place.goneAt !== null) {
              <span class="quiet">{{ t('botGone') }}</span>
            } @else {
              <button
                type="button"
                class="button"
                [attr.aria-label]="t('challengeWhom', { name: bot.name })"
                (click)="challenge(bot)"
              >
                {{ t('challenge') }}
              </button>
            }
          </li>
        }
      </ul>
      @if (bots() && places().length === 0) {
        <p class="empty">{{ t('noBots') }}</p>
      }
    </div>
    @if (task.problem()) {
      <p class="note problem" role="alert">{{ task.problem() }}</p>
    }
  `,
  styleUrl: './list-panel.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BotList {
  /** `undefined` until the server has answered. */
  readonly bots = input.required<Bots>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly challenging = inject(Challenging);
  protected readonly t = lobbyText;
  protected readonly task = new FormTask();
  protected readonly places = linkedSignal<Bots, Place<RatedPlayer>[]>({
    source: this.bots,
    computation: (bots, before) =>
      rearranged(before?.value ?? [], bots ?? [], (row) => isPointedAt(this.host, row)),
  });

  protected challenge(bot: RatedPlayer): Promise<unknown> {
    return this.task.run(() => this.challenging.challenge(bot));
  }
}
