import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takesOrders } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { ListOrdered } from '@battleship/ui/icons';
import { slowText } from '@battleship/words';
import { BattleScreen } from '../battle/battle-screen';
import type { Duel } from '../match/duel';
import { PushInvitation } from '../push/push-invitation';
import { NextMatch } from './next-match';
import { OrdersScreen } from './orders-screen';

/** A slow match's battle. Orders have a screen of their own, on which nothing can be fired. */
@Component({
  selector: 'bs-slow-battle',
  imports: [BattleScreen, Icon, NextMatch, OrdersScreen, PushInvitation],
  template: `
    @if (isOrdering()) {
      <bs-orders-screen [duel]="duel()" (closed)="backToBattle()" />
    } @else {
      <bs-battle-screen class="crowded" [duel]="duel()" [orders]="orders()" [whyWait]="whyWait()">
        @if (whyWait()) {
          <bs-push-invitation bsAside />
        }
        @if (takesOrders()) {
          <button
            #opener
            type="button"
            class="button"
            data-testid="orders"
            [class.roomy]="whyWait()"
            [attr.aria-label]="t('orders.spoken', { count: orders().length })"
            (click)="isOrdering.set(true)"
          >
            <bs-icon [of]="icon" />{{ t('orders') }}
          </button>
        }
        <bs-next-match [isOffered]="!!whyWait()" [orHome]="!takesOrders()" />
      </bs-battle-screen>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    /* Under the report, where it covers nothing and takes no room from the squares. */
    bs-push-invitation {
      justify-content: start;
    }
    button {
      flex: none;
      flex-direction: column;
      gap: 1px;
      padding: 0 6px;
      font-size: 0.8rem;
      line-height: 1.2;
    }
    .roomy {
      flex: 1 0 auto;
    }
    bs-icon {
      font-size: 0.95rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlowBattle {
  readonly duel = input.required<Duel>();

  private readonly injector = inject(Injector);
  private readonly opener = viewChild<ElementRef<HTMLElement>>('opener');
  protected readonly t = slowText;
  protected readonly icon = ListOrdered;
  protected readonly isOrdering = signal(false);
  protected readonly takesOrders = computed(() => takesOrders(this.duel().match.rules));
  protected readonly orders = computed(() => this.duel().me.orders?.squares ?? []);
  /** A crosshair that was left out of turn could be taken for an order. */
  protected readonly whyWait = computed(() => {
    const { match, rival } = this.duel();
    if (match.turn?.seat !== rival.seat) return '';
    return this.t(this.takesOrders() ? 'notYet.orders' : 'notYet.salvo');
  });

  /** The battle's screen gives its board the focus, where one more Enter would aim or fire. */
  protected backToBattle(): void {
    this.isOrdering.set(false);
    afterNextRender(
      { read: () => this.opener()?.nativeElement.focus() },
      { injector: this.injector },
    );
  }
}
