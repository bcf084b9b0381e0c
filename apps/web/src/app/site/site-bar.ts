import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { givenSiteName, Icon, siteName } from '@battleship/ui/first-screen';
import { siteText } from '@battleship/words';
import { Account } from '../account/account';
import { OwnCorner } from './own-corner';
import { SECTIONS } from './sections';

/** The way round the site: one bar at the top, whose links move to the bottom on a phone. */
@Component({
  selector: 'bs-site-bar',
  imports: [Icon, OwnCorner, RouterLink],
  template: `
    <div class="bar" [attr.role]="sparing() ? 'region' : 'banner'" [attr.aria-label]="siteName()">
      <a
        class="brand"
        [class.named]="givenSiteName()"
        [class.short]="account.player()"
        routerLink="/"
        tabindex="-1"
        aria-hidden="true"
      >
        <svg viewBox="-30 -30 60 60">
          <circle r="17" />
          <path d="M0-26v14M0 26V12M-26 0h14M26 0H12" />
          <circle class="shot" r="5" />
        </svg>
        <span
          ><bdi>{{ siteName() }}</bdi></span
        >
      </a>
      <nav [attr.aria-label]="t('site')">
        @for (section of sections; track section.name) {
          <a [routerLink]="section.path" [attr.aria-current]="currentOf(section)">
            <bs-icon [of]="section.icon" /><span>{{ nameOf(section) }}</span>
          </a>
        }
      </nav>
      <bs-own-corner />
    </div>
  `,
  styleUrl: './site-bar.css',
  host: { '[class.sparing]': 'sparing()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SiteBar {
  /** Over a page that has a banner of its own and needs the room: a phone gets the links at most. */
  readonly sparing = input(false);

  private readonly router = inject(Router);
  private readonly path = computed(
    () => this.router.lastSuccessfulNavigation()?.finalUrl?.toString().split(/[?#]/)[0] ?? '',
  );
  protected readonly account = inject(Account);
  protected readonly t = siteText;
  protected readonly siteName = siteName;
  protected readonly givenSiteName = givenSiteName;
  protected readonly sections = SECTIONS;

  protected nameOf({ name }: (typeof SECTIONS)[number]): string {
    return siteText(`section.${name}`);
  }

  protected currentOf({ path, holds }: (typeof SECTIONS)[number]): 'page' | 'true' | null {
    if (path === this.path()) return 'page';
    return holds.test(this.path()) ? 'true' : null;
  }
}
