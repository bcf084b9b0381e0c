import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { siteName } from '@battleship/ui';
import { aboutText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';
import { Site } from '../site/site';
import { HostContact } from './host-contact';

/** What the host has to say of the site. A stranger may read it, even on a closed server. */
@Component({
  selector: 'bs-about-page',
  imports: [HostContact, PageFrame],
  template: `
    <bs-page [heading]="t('title')" [awaitsServer]="!details()">
      @if (details(); as site) {
        <p class="name" translate="no">
          <bdi>{{ siteName() }}</bdi>
        </p>
        @if (site.contact) {
          <section class="panel">
            <h2>{{ t('contact') }}</h2>
            <p><bs-host-contact [of]="site.contact" /></p>
          </section>
        }
        @for (part of parts; track part) {
          @if (site[part]; as text) {
            <section class="panel">
              <h2>{{ t(part) }}</h2>
              <p class="written" dir="auto" [attr.data-testid]="part">{{ text }}</p>
            </section>
          }
        }
        @if (!site.contact && !site.houseRules && !site.privacyNote) {
          <p class="quiet">{{ t('nothingYet') }}</p>
        }
      }
    </bs-page>
  `,
  styles: `
    p {
      overflow-wrap: anywhere;
    }
    .name {
      color: var(--accent-text);
      font: 600 1.3rem / 1.2 var(--font-display);
    }
    .written {
      white-space: pre-wrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AboutPage {
  protected readonly t = aboutText;
  protected readonly siteName = siteName;
  protected readonly details = inject(Site).details;
  protected readonly parts = ['houseRules', 'privacyNote'] as const;
}
