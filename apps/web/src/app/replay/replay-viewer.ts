import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
} from '@angular/core';
import { ActivatedRoute, RouterLink } from '@angular/router';
import type { MatchFile, Player, ReviewReply, Room } from '@battleship/contracts';
import {
  battleOf,
  hasWeapons,
  movesTakenOver,
  replay,
  type Battle,
  type Result,
  type Seat,
  type Vantage,
} from '@battleship/engine';
import {
  Face,
  FocusOnArrival,
  Icon,
  type Overlay,
  percent,
  PositionView,
  problemIn,
  RichTag,
  RichText,
} from '@battleship/ui';
import { Download, EllipsisVertical, FolderOpen, GitBranch, House } from '@battleship/ui/icons';
import { playerName, replayText } from '@battleship/words';
import { Account } from '../account/account';
import { Menu } from '../controls/menu';
import { Segmented, type Options } from '../controls/segmented';
import { whoCanOpen } from '../daily/hunt/embargo';
import { Dialogs } from '../dialogs/dialogs';
import { ReportDialog } from '../players/report-dialog';
import { MemoryNote } from '../result/memory-note';
import { ShareButton } from '../share/share-button';
import { SiteBar } from '../site/site-bar';
import { BranchDialog, type BranchPoint } from './branch-dialog';
import { captionFor } from './caption';
import { MoveList } from './move-list';
import { Playhead } from './playhead';
import { ReviewPanel } from './review/review-panel';
import { SealCheck } from './seal-check';
import { facesIn } from './seat-faces';
import { namesIn } from './seat-names';
import { PlaybackControls } from './playback-controls';
import { TryAgain } from './review/try-again';
import { VerdictLine } from './review/verdict-line';

/** Safari allows only so many changes of address in a minute. */
const ADDRESS_SETTLES_MS = 200;

/** A finished match, move by move. Every position is folded here, so stepping asks nothing of the server. */
@Component({
  selector: 'bs-replay-viewer',
  imports: [
    Face,
    FocusOnArrival,
    Icon,
    MemoryNote,
    Menu,
    MoveList,
    PositionView,
    ReviewPanel,
    RichTag,
    RichText,
    RouterLink,
    SealCheck,
    Segmented,
    ShareButton,
    SiteBar,
    PlaybackControls,
    TryAgain,
    VerdictLine,
  ],
  templateUrl: './replay-viewer.html',
  styleUrls: ['../controls/full-page.css', './replay-viewer.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayViewer {
  readonly file = input.required<MatchFile>();
  readonly review = input.required<Result<ReviewReply> | undefined>();
  /** For a match on this server, as against one from a file. */
  readonly matchId = input<string>();
  readonly room = input<Room>();
  /** For a match on this device: its replay's address, and the seat of whoever is looking, if that is known. */
  readonly onDevice = input<{ readonly address: string; readonly own: Seat | null }>();

  private readonly account = inject(Account);
  private readonly dialogs = inject(Dialogs);
  protected readonly t = replayText;
  protected readonly playerName = playerName;
  protected readonly icons = { Download, EllipsisVertical, FolderOpen, GitBranch, House };
  protected readonly problemIn = problemIn;
  protected readonly percent = percent;
  protected readonly tabs = computed((): Options<'moves' | 'review'> => [
    ['review', replayText('review')],
    ['moves', replayText('moves')],
  ]);
  protected readonly tab = signal<'moves' | 'review'>('review');
  protected readonly showsHeat = signal(false);
  protected readonly trying = signal<Seat | null>(null);
  private readonly wantedSeat = signal<Seat | undefined>(undefined);

  protected readonly match = computed(() => replay(this.file().events));
  protected readonly isArmed = computed(() => hasWeapons(this.match().rules));
  protected readonly shooters = computed(() =>
    this.match().captains.filter(({ isQuarry }) => !isQuarry),
  );
  protected readonly vantage = computed<Vantage>(
    () => this.shooters().find(({ seat }) => seat === this.wantedSeat())?.seat ?? 'all',
  );
  protected readonly shareCaveat = computed(() => whoCanOpen(this.match()));
  protected readonly known = computed(() => battleOf(this.file().events, 'onlooker'));
  private readonly battle = computed(() => battleOf(this.file().events, this.vantage()));
  protected readonly head = new Playhead(computed(() => this.known()?.moves.length ?? 0));
  private readonly move = computed(() => this.battle()?.moves[this.head.move() - 1]);
  protected readonly position = computed(
    () => this.move()?.after ?? this.battle()?.opening ?? this.match(),
  );
  protected readonly lastTarget = computed(() => this.move()?.act.target ?? null);

  protected readonly nameAt = computed(() => namesIn(this.file(), this.match()));
  protected readonly faceAt = computed(() => facesIn(this.match(), this.room()));
  protected readonly names = computed(() => this.bySeat(this.nameAt()));
  private readonly version = computed(() => this.move()?.act.version ?? 0);
  protected readonly namesInPosition = computed(() => this.bySeat(this.nameAt(), this.version()));
  protected readonly facesInPosition = computed(() => this.bySeat(this.faceAt(), this.version()));
  /** The room knows a guest's seat as that of the account which they have since joined. */
  protected readonly own = computed(() => {
    const me = this.account.player();
    const onDevice = this.onDevice();
    if (onDevice) return onDevice.own;
    if (!me) return null;
    const named = this.room()?.captains.find(({ player }) => player?.id === me.id);
    return (named ?? this.match().captainOf(me.id))?.seat ?? null;
  });
  protected readonly rivals = computed(() =>
    (this.room()?.captains ?? []).flatMap(({ player }) =>
      player && !player.former && player.id !== this.account.player()?.id ? [player] : [],
    ),
  );

  protected readonly reviewed = computed(() => {
    const reply = this.review();
    return reply?.ok && 'shots' in reply.value ? reply.value : null;
  });
  protected readonly progress = computed(() => {
    const reply = this.review();
    return reply?.ok && 'progress' in reply.value ? reply.value.progress : 0;
  });
  private readonly judged = computed(() => this.reviewed()?.shots[this.head.move() - 1]);
  protected readonly overlay = computed<Overlay | null>(() => {
    const [move, judged] = [this.move(), this.judged()];
    return this.showsHeat() && move && judged
      ? {
          ...judged.use?.best,
          target: move.act.target,
          square: judged.bestSquare,
          heat: judged.chances,
        }
      : null;
  });
  protected readonly hottest = computed(() =>
    percent(Math.max(0, ...(this.overlay()?.heat ?? []))),
  );

  protected readonly caption = computed(() => {
    const move = this.move();
    return move
      ? captionFor(move, this.judged(), (seat) => this.nameAt()(seat, move.act.version))
      : {
          headline: replayText(this.match().hunt ? 'openingHeadline.hunt' : 'openingHeadline'),
          detail: replayText('openingDetail'),
        };
  });

  constructor() {
    const query = inject(ActivatedRoute).snapshot.queryParamMap;
    this.head.goTo(Math.floor(Number(query.get('move'))) || 0);
    this.see(query.get('as') ?? 'all');
    const location = inject(Location);
    effect((onCleanup) => {
      const [id, move, vantage] = [this.matchId(), this.head.move(), this.vantage()];
      const address = id === undefined ? this.onDevice()?.address : `/replay/${id}`;
      if (address === undefined) return;
      const search = `move=${move}${vantage === 'all' ? '' : `&as=${vantage}`}`;
      const timer = setTimeout(() => {
        if (location.path().startsWith(address))
          location.replaceState(address, search, location.getState());
      }, ADDRESS_SETTLES_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected see(vantage: string): void {
    this.wantedSeat.set(/^\d$/.test(vantage) ? Number(vantage) : undefined);
  }

  protected goTo(move: number): void {
    this.trying.set(null);
    this.head.goTo(move);
  }

  protected report(player: Player): void {
    void this.dialogs.open(ReportDialog, { player, matchId: this.matchId() });
  }

  /** The board goes back to where it will really start: before a salvo's first shot, or the last ship's end. */
  protected playOn(matchId: string, { opening: { captains }, moves }: Battle): void {
    const isOver = this.position().captains.some(({ sector }) => sector.shipsAfloat === 0);
    const move = movesTakenOver(moves, this.head.move() - Number(isOver));
    const seat = this.own() ?? moves[move]?.act.seat ?? captains[0]?.seat ?? 0;
    const point: BranchPoint = {
      matchId,
      move,
      isMidSalvo: move < this.head.move() - Number(isOver),
      isArmed: this.isArmed(),
      seat,
      sides: captains.map(({ seat }) => [seat, this.names()[seat] ?? '']),
      faceAt: this.faceAt(),
    };
    this.head.goTo(move);
    void this.dialogs.open(BranchDialog, point);
  }

  private bySeat<T>(
    at: (seat: Seat, version?: number) => T,
    version?: number,
  ): Readonly<Record<Seat, T>> {
    return Object.fromEntries(this.match().captains.map(({ seat }) => [seat, at(seat, version)]));
  }
}
