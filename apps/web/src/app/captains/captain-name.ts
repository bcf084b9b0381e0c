import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { NamedCaptain } from '@battleship/contracts';
import { Face, nameOf } from '@battleship/ui';
import { CaptainTag } from './captain-tag';

/** A captain's face and name, with their rating or what keeps them from having one. */
@Component({
  selector: 'bs-captain-name',
  imports: [CaptainTag, Face, RouterLink],
  template: `
    @let player = of().player;
    <bs-face [of]="of()" />
    @if (linked() && player && !player.former) {
      <a [routerLink]="['/players', player.id]"
        ><bdi translate="no">{{ nameOf(of()) }}</bdi></a
      >
    } @else {
      <bdi [attr.translate]="player ? 'no' : null">{{ nameOf(of()) }}</bdi>
    }
    <bs-captain-tag [of]="of()" />
  `,
  styles: `
    :host {
      display: inline-flex;
      align-items: center;
      gap: 0.4em;
      min-width: 0;
      max-width: 100%;
    }
    :host > bs-face + * {
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainName {
  readonly of = input.required<Omit<NamedCaptain, 'seat'>>();
  readonly linked = input(false);
  protected readonly nameOf = nameOf;
}
