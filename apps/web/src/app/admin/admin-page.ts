import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { underBase } from '@battleship/client/base';
import { controlText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';
import { Reachability } from '../network/reachability';
import { whenBackOnline } from '../network/when-back-online';
import { showInTab } from '../show-in-tab';

/** Where the server keeps the admin app, which is built and replaced apart from this one. */
const FOLDER = underBase('/console/');

interface Manifest {
  readonly module: string;
  readonly styles: string;
}

interface Microfrontend {
  mount(element: HTMLElement): Promise<() => void>;
}

const load: (url: string) => Promise<Microfrontend> = (url) => import(/* @vite-ignore */ url);

/** Lends the page to the admin app, whose own router draws every address under `/admin`. */
@Component({
  selector: 'bs-admin-page',
  imports: [PageFrame],
  template: `
    @if (state() === 'failed') {
      <bs-page [heading]="t('admin')" [awaitsServer]="true">
        <p class="problem" role="alert">
          {{ t('adminFailed') }}
        </p>
        <p>
          <button type="button" class="button primary" (click)="reload()">
            {{ t('tryAgain') }}
          </button>
        </p>
      </bs-page>
    } @else if (state() === 'loading') {
      <p class="notice quiet" role="status">{{ t('loadingAdminPages') }}</p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdminPage {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly lifetime = inject(DestroyRef);
  private readonly reachability = inject(Reachability);
  protected readonly t = controlText;
  protected readonly state = signal<'loading' | 'mounted' | 'failed'>('loading');

  constructor() {
    // The admin app names its own pages, and this takes the last name away when it goes.
    showInTab(() => '');
    whenBackOnline(() => {
      if (this.state() === 'failed') this.reload();
    });
    this.mount().then(
      () => this.state.set('mounted'),
      () => {
        this.state.set('failed');
        void this.reachability.check();
      },
    );
  }

  /** A browser remembers that a module failed for as long as the page lives. */
  protected reload(): void {
    location.reload();
  }

  private async mount(): Promise<void> {
    const reply: { json(): Promise<Manifest> } = await fetch(`${FOLDER}manifest.json`);
    const { module, styles } = await reply.json();
    const [app] = await Promise.all([load(FOLDER + module), this.addStyles(FOLDER + styles)]);
    const unmount = await app.mount(this.host);
    if (this.lifetime.destroyed) unmount();
    else this.lifetime.onDestroy(unmount);
  }

  /** Inside this page's own element, so that they go when it does. */
  private addStyles(href: string): Promise<unknown> {
    return new Promise((onload, onerror) =>
      this.host.append(
        Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
      ),
    );
  }
}
