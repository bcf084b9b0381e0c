import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { healthText } from '@battleship/words/admin/health';
import { Staff } from '../entry/staff';
import { refreshed } from '../lists/refreshed';
import { ConcernList } from './concern-list';

/** For Overview. While nothing needs a person, it shows nothing. */
@Component({
  selector: 'bs-overview-concerns',
  imports: [ConcernList, RouterLink],
  template: `
    @if (concerns().length > 0) {
      <bs-concern-list [concerns]="concerns()">
        <p>
          @if (staff.isAdmin()) {
            <a routerLink="/health">{{ t('seeHealth') }}</a>
          } @else {
            {{ t('tellAnAdmin') }}
          }
        </p>
      </bs-concern-list>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OverviewConcerns {
  protected readonly t = healthText;
  protected readonly staff = inject(Staff);
  private readonly reply = refreshed(() => this.staff.api.call('GET admin/concerns'));
  protected readonly concerns = computed(() => this.reply.value()?.concerns ?? []);
}
