import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { contactLink } from '@battleship/contracts/contact-link';

/** How to reach whoever runs the site: a link if it is an address, and otherwise their words. */
@Component({
  selector: 'bs-host-contact',
  template: `
    @if (link(); as href) {
      <a target="_blank" rel="noreferrer" [href]="href"
        ><bdi>{{ of() }}</bdi></a
      >
    } @else {
      <bdi>{{ of() }}</bdi>
    }
  `,
  styles: ':host { overflow-wrap: anywhere; }',
  host: { translate: 'no', 'data-testid': 'contact' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostContact {
  readonly of = input.required<string>();

  protected readonly link = computed(() => contactLink(this.of()));
}
