import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  type Signal,
} from '@angular/core';
import { CopyField, FormTask, Icon, TaskStatus } from '@battleship/ui';
import { Download, Share2 } from '@battleship/ui/icons';
import { shareText } from '@battleship/words';
import { Account } from '../account/account';
import { hasShareSheet, openShareSheet, PICTURE_ROUTES, type Sharing } from './share-sheet';
import { pictureQuery } from './shared-link';

/** A picture and link, for a device whose share sheet is missing or has failed. */
@Component({
  selector: 'bs-share-dialog',
  imports: [CopyField, Icon, TaskStatus],
  template: `
    <h2 id="dialog-title">{{ labels().title }}</h2>
    <div class="picture">
      @if (state() !== 'drawn') {
        <p class="quiet" role="status">
          {{ state() === 'failed' ? t('noPicture') : t('drawing') }}
        </p>
      }
      @if (state() !== 'failed') {
        <img
          [class.drawn]="state() === 'drawn'"
          [src]="address()"
          [alt]="labels().picture"
          (load)="state.set('drawn')"
          (error)="state.set('failed')"
        />
      }
    </div>
    <div class="ways">
      @if (sharing().caveat; as caveat) {
        <p>{{ caveat }}</p>
      }
      <bs-copy-field [label]="labels().link" [text]="sharing().link" />
      <bs-task-status [of]="task" />
      <div class="dialog-actions">
        @if (hasSheet) {
          <button type="button" class="button" (click)="send()">
            <bs-icon [of]="icons.Share2" />{{ t('sendWith') }}
          </button>
        }
        <a class="button" download [href]="address()" (click)="save($event)"
          ><bs-icon [of]="icons.Download" />{{ t('savePicture') }}</a
        >
        <button type="button" class="button" (click)="dialog.close()">{{ t('close') }}</button>
      </div>
    </div>
  `,
  styles: `
    :host {
      --dialog-width: 36rem;
    }
    .picture {
      position: relative;
      display: grid;
      place-items: center;
      aspect-ratio: 1200 / 630;
      padding: 12px;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      background: var(--page);
      text-align: center;
    }
    img {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      opacity: 0;
    }
    .drawn {
      opacity: 1;
    }
    .ways {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    @media (max-width: 400px) {
      .dialog-actions > * {
        flex: auto;
      }
    }
    @media (max-height: 560px) and (orientation: landscape) {
      :host(.dialog) {
        --dialog-width: 48rem;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        align-items: end;
      }
      h2 {
        grid-column: 1 / -1;
      }
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  private readonly http = inject(Account).http;
  protected readonly t = shareText;
  protected readonly icons = { Download, Share2 };
  protected readonly dialog = inject(DialogRef);
  protected readonly sharing = inject<Signal<Sharing>>(DIALOG_DATA);
  private readonly kind = this.sharing().kind;
  private readonly route = PICTURE_ROUTES[this.kind];
  protected readonly labels = computed(() => ({
    title: shareText(`title.${this.kind}`),
    picture: shareText(this.sharing().caveat ? 'picture.withheld' : `picture.${this.kind}`),
    link: shareText(`link.${this.kind}`),
  }));
  protected readonly address = computed(
    () =>
      `api/${this.route.replace(/^GET /, '').replace(':id', this.sharing().id)}?${new URLSearchParams(pictureQuery())}`,
  );
  protected readonly hasSheet = hasShareSheet();
  protected readonly state = signal<'drawing' | 'drawn' | 'failed'>('drawing');
  protected readonly task = new FormTask();

  protected async send(): Promise<void> {
    const isSent = await openShareSheet(this.sharing());
    this.task.problem.set(isSent ? '' : shareText('sheetFailed'));
  }

  protected save(click: Event): Promise<void> {
    const params = { id: this.sharing().id };
    return this.task.download(click, () =>
      this.http.download(this.route, { params, query: pictureQuery() }),
    );
  }
}
