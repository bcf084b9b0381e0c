import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { siteAddress } from '@battleship/client/base';
import type { TournamentOverview } from '@battleship/contracts';
import { publicOrigin } from '@battleship/match-client';
import { fetched, Icon } from '@battleship/ui';
import { Share2 } from '@battleship/ui/icons';
import { shareText } from '@battleship/words';
import { filter, firstValueFrom, takeUntil, timer } from 'rxjs';
import { Account } from '../account/account';
import { Dialogs } from '../dialogs/dialogs';
import { ShareDialog } from './share-dialog';
import { hasShareSheet, openShareSheet, PICTURE_ROUTES, type Sharing } from './share-sheet';
import { pictureQuery, sharedLink } from './shared-link';

/** Most browsers still open a share sheet this long after a tap. */
const LONGEST_WAIT_MS = 2500;

/** A full row has room for a word of this many letters. */
const TIGHT_LETTERS = 5;

const COPY_SELECTOR = 'bs-copy-button button';

/** Gives the link to a finished match's replay, or to a tournament, and its picture. */
@Component({
  selector: 'bs-share',
  imports: [Icon],
  template: `
    <button
      type="button"
      class="button"
      [class.plain]="inBar()"
      [class.tight]="isTight()"
      [attr.aria-busy]="isBusy()"
      (click)="share()"
    >
      @if (!isTight() || isIconOnly()) {
        <bs-icon [of]="icon" />
      }
      <span [class.visually-hidden]="isIconOnly()">{{ t('share') }}</span>
    </button>
  `,
  styles: `
    :host {
      display: inline-flex;
    }
    button {
      position: relative;
      flex: 1;
    }
    .tight {
      padding: 0 0.5em;
    }
    @media (max-width: 1000px) {
      .plain span {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareButton {
  /** One of these two says what is shared. */
  readonly matchId = input<string>();
  readonly tournament = input<Pick<TournamentOverview, 'id' | 'origin'>>();
  /** In a top bar it has no outline and, on a phone, only its icon. */
  readonly inBar = input(false);
  /** In a full row it gives up its icon, or its word if that is long. */
  readonly isTight = input(false);
  /** Who cannot open the link yet. It has to be read, so the dialog comes before any share sheet. */
  readonly caveat = input('');

  private readonly http = inject(Account).http;
  private readonly dialogs = inject(Dialogs);
  private readonly lifetime = inject(DestroyRef);
  protected readonly t = shareText;
  protected readonly icon = Share2;
  protected readonly isIconOnly = computed(
    () => this.isTight() && shareText('share').length > TIGHT_LETTERS,
  );
  protected readonly isBusy = signal(false);
  private readonly kind = computed((): Sharing['kind'] =>
    this.tournament() ? 'tournament' : 'match',
  );
  private readonly id = computed(() => this.tournament()?.id ?? this.matchId() ?? '');

  // Safari's share sheet cannot wait for either of these, so they are fetched before the tap.
  private readonly room = fetched(this.matchId, (id) => this.http.room(id));
  private readonly picture = fetched(
    () => (hasShareSheet() ? { params: { id: this.id() }, query: pictureQuery() } : undefined),
    (sent) => this.http.download(PICTURE_ROUTES[this.kind()], sent),
  );
  private readonly place = computed(() => this.tournament() ?? this.room.value());
  private readonly sharing = computed((): Sharing => {
    const [kind, id, file] = [this.kind(), this.id(), this.picture.value()];
    const origin = publicOrigin({ room: this.place() ?? null }, siteAddress());
    return {
      kind,
      id,
      caveat: this.caveat(),
      link: sharedLink(`${origin}/${kind === 'match' ? 'replay' : 'tournaments'}/${id}`),
      picture: file && new File([file.content], file.name, { type: file.content.type }),
    };
  });

  private readonly isReady = computed(() => Boolean(this.place() && this.picture.value()));
  private readonly ready$ = toObservable(this.isReady).pipe(filter(Boolean));

  protected async share(): Promise<void> {
    if (this.isBusy()) return;
    const canSend =
      hasShareSheet() && !this.caveat() && (this.isReady() || (await this.becomesReady()));
    if (canSend && (await openShareSheet(this.sharing()))) return;
    if (this.lifetime.destroyed) return;
    await this.dialogs.open(ShareDialog, this.sharing, COPY_SELECTOR);
  }

  private async becomesReady(): Promise<boolean> {
    this.isBusy.set(true);
    const inTime = this.ready$.pipe(takeUntil(timer(LONGEST_WAIT_MS)));
    const isReady = await firstValueFrom(inTime, { defaultValue: false });
    this.isBusy.set(false);
    return isReady;
  }
}
