import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { underBase } from '@battleship/client/base';
import { Face, siteName } from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import { Staff } from './entry/staff';
import { roleName } from './players/player-tags';

@Component({
  selector: 'bs-admin',
  imports: [Face, RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <header>
      <a class="brand" [href]="underBase('/')" [title]="t('backToGame')"
        ><bdi>{{ siteName() }}</bdi></a
      >
      @if (staff.self(); as self) {
        @if (self.role && self.twoStep !== 'required') {
          <nav [attr.aria-label]="t('admin')">
            @for (section of sections; track section.path) {
              <a
                [routerLink]="section.path"
                routerLinkActive
                ariaCurrentWhenActive="page"
                [routerLinkActiveOptions]="{ exact: section.path === '/' }"
                >{{ t(section.name) }}</a
              >
            }
            @if (staff.isAdmin()) {
              <a routerLink="/health" routerLinkActive ariaCurrentWhenActive="page">{{
                t('health')
              }}</a>
              <a routerLink="/settings" routerLinkActive ariaCurrentWhenActive="page">{{
                t('settings')
              }}</a>
            }
          </nav>
        }
        <span class="who"
          ><bs-face [of]="{ player: self }" /><bdi>{{ self.name }}</bdi>
          <span class="tag">{{
            roleName(self.role ?? (self.guest ? 'guest' : 'player'))
          }}</span></span
        >
        @if (!self.guest) {
          <button type="button" class="button plain" (click)="staff.signOut()">
            {{ t('signOut') }}
          </button>
        }
      }
    </header>
    <main><router-outlet /></main>
  `,
  styles: `
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 12px;
      min-height: 46px;
      padding: 0 14px;
      border-bottom: 1px solid var(--border);
      background: var(--surface);
    }
    a {
      text-decoration: none;
    }
    .brand {
      max-width: min(16rem, 36vw);
      overflow: hidden;
      font: 600 1.2rem var(--font-display);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    nav {
      display: flex;
    }
    nav a {
      padding: 13px 12px 10px;
      border-bottom: 3px solid transparent;
      color: var(--text-quiet);
      font-weight: 550;
      outline-offset: -2px;
    }
    nav a:is(:hover, [aria-current]) {
      color: var(--text);
    }
    nav a[aria-current] {
      border-color: var(--accent-line);
    }
    .who {
      display: flex;
      flex: 1;
      align-items: center;
      justify-content: end;
      min-width: 0;
    }
    .who bdi {
      margin-right: 6px;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    main {
      max-width: 84rem;
      margin: 0 auto;
      padding: 14px 14px 40px;
    }
    @media (max-width: 1100px) {
      nav {
        flex: 100%;
        justify-content: space-between;
        order: 1;
      }
      nav a {
        padding-inline: 0;
      }
    }
    @media (max-width: 600px) {
      nav {
        display: grid;
        grid-template-columns: repeat(4, auto);
      }
      nav a {
        justify-self: start;
        padding-block: 9px 6px;
      }
      header {
        column-gap: 6px;
      }
      .who .tag {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  protected readonly t = adminText;
  protected readonly underBase = underBase;
  protected readonly staff = inject(Staff);
  protected readonly siteName = siteName;
  protected readonly roleName = roleName;
  protected readonly sections = [
    { path: '/', name: 'overview' },
    { path: '/players', name: 'players' },
    { path: '/reports', name: 'reports' },
    { path: '/matches', name: 'matches' },
    { path: '/tournaments', name: 'tournaments' },
    { path: '/audit', name: 'audit' },
  ] as const;
}
