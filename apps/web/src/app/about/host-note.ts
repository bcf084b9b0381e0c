import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { RichTag, RichText, type AccountTask } from '@battleship/ui';
import { aboutText } from '@battleship/words';
import { Site } from '../site/site';
import { HostContact } from './host-contact';

/** In the account's dialog: what to read before signing up, and whom to ask with no recovery code. */
@Component({
  selector: 'bs-host-note',
  imports: [HostContact, RichTag, RichText, RouterLink],
  template: `
    @if (details(); as site) {
      @if (task() === 'sign-up' && (site.contact || site.houseRules || site.privacyNote)) {
        <!-- In a tab of its own, so that what has been typed stays. -->
        <p class="quiet" [bsRich]="t.rich('readFirst')">
          <a *bsTag="'link'; let text" routerLink="/about" target="_blank">{{ text }}</a>
        </p>
      } @else if (task() === 'recover' && site.contact; as contact) {
        <p class="quiet" [bsRich]="t.rich('noRecoveryCode')">
          <bs-host-contact *bsTag="'contact'" [of]="contact" />
        </p>
      }
    }
  `,
  styles: ':host { display: contents; font-size: 0.9rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostNote {
  readonly task = input.required<AccountTask>();

  protected readonly t = aboutText;
  protected readonly details = inject(Site).details;
}
