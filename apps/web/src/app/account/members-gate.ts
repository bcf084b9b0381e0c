import { ChangeDetectionStrategy, Component, inject, Injector } from '@angular/core';
import { RouterLink } from '@angular/router';
import { type AccountTask, givenSiteName, remark, siteName } from '@battleship/ui/first-screen';
import { appText } from '@battleship/words';
import { loadDialogs } from '../dialogs/load-dialogs';

/** All that a closed server shows a stranger. The page that they asked for follows their sign-in. */
@Component({
  selector: 'bs-members-gate',
  imports: [RouterLink],
  template: `
    <main>
      <h1 class="site-name" [style.--letters]="givenSiteName()?.length">{{ siteName() }}</h1>
      <p>{{ t('membersOnly') }}</p>
      <div>
        <button type="button" class="button primary" (click)="enter('sign-in')">
          {{ t('signIn') }}
        </button>
        <button type="button" class="button" (click)="enter('sign-up')">{{ t('signUp') }}</button>
      </div>
      <a routerLink="/about">{{ t('about') }}</a>
      @if (problem()) {
        <p class="problem" role="alert">{{ problem() }}</p>
      }
    </main>
  `,
  styles: `
    main {
      display: grid;
      gap: 20px;
      place-content: center;
      max-width: 28rem;
      min-height: 90dvh;
      margin: 0 auto;
      padding: 20px;
      text-align: center;
    }
    h1 {
      --largest: clamp(2.6rem, 8vw, 4rem);
    }
    div {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 12px;
    }
    .button {
      min-width: fit-content;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MembersGate {
  private readonly injector = inject(Injector);
  protected readonly t = appText;
  protected readonly siteName = siteName;
  protected readonly givenSiteName = givenSiteName;
  protected readonly problem = remark();

  protected async enter(task: AccountTask): Promise<void> {
    await (await loadDialogs(this.injector, this.problem))?.account(task);
  }
}
