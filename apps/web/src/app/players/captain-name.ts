import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { NamedCaptain } from '@battleship/contracts';
import { nameOf } from '@battleship/ui';

/** A captain's name, with their rating or what keeps them from having one. */
@Component({
  selector: 'bs-captain-name',
  imports: [RouterLink],
  template: `
    @let player = of().player;
    @if (linked() && player && !player.former) {
      <a [routerLink]="['/players', player.id]"
        ><bdi>{{ player.name }}</bdi></a
      >
    } @else {
      <bdi>{{ nameOf(of()) }}</bdi>
    }
    @if (of().ai) {
      <span class="tag">AI</span>
    } @else if (of().bot) {
      <span class="tag">Bot</span>
    } @else if (player?.guest) {
      <span class="tag">Guest</span>
    } @else if (player?.rating; as rating) {
      <small class="quiet figures" [title]="player?.provisional ? 'Provisional rating' : 'Rating'"
        >{{ rating }}{{ player?.provisional ? '?' : '' }}</small
      >
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      align-items: baseline;
      gap: 0.4em;
      min-width: 0;
      max-width: 100%;
    }
    :host > :first-child {
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainName {
  readonly of = input.required<NamedCaptain>();
  readonly linked = input(false);
  protected readonly nameOf = nameOf;
}
