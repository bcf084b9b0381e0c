import { CdkDrag, CdkDragPreview, CdkDropList } from '@angular/cdk/drag-drop';
import { NgTemplateOutlet } from '@angular/common';
import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {
  rememberedIn,
  Sector,
  type Layout,
  type Placement,
  type Result,
  type Square,
} from '@battleship/engine';
import {
  Board,
  Icon,
  remark,
  ShipPosition,
  ShipFigure,
  weaponIcon,
  weaponName,
} from '@battleship/ui';
import {
  Bookmark,
  Check,
  Eraser,
  MoveVertical,
  RotateCw,
  Shuffle,
  Undo2,
} from '@battleship/ui/icons';
import { memoryText, placementText, shipName } from '@battleship/words';
import { SquareEntry } from '../controls/square-entry';
import { ZoomToggle } from '../controls/zoom-toggle';
import { Dialogs } from '../dialogs/dialogs';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { secureRandom } from '../secure-random';
import { Sound } from '../sound/sound';
import { LayoutEditor } from './layout-editor';
import { LayoutsDialog, type LayoutsDialogData } from './layouts-dialog';
import { OwnLayouts } from './own-layouts';
import { PlacementSession } from './placement-session';
import { savedDraft } from './saved-draft';
import { ShipDrag } from './ship-drag';
import { SwipeToScroll } from './swipe-to-scroll';

@Component({
  selector: 'bs-placement-screen',
  imports: [
    Board,
    CdkDrag,
    CdkDragPreview,
    CdkDropList,
    Icon,
    NgTemplateOutlet,
    ShipPosition,
    ShipFigure,
    SquareEntry,
    SwipeToScroll,
    ZoomToggle,
  ],
  templateUrl: './placement-screen.html',
  styleUrl: './placement-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlacementScreen {
  /** What a half-placed fleet is kept under, or `null` if the tab's storage is not the captain's alone. */
  readonly draftKey = input.required<string | null>();
  readonly side = input.required<Pick<Duel, 'match' | 'me'>>();
  /** Whether a fleet is dealt at once, for a room that should not wait. */
  readonly startsDealt = input(false);
  readonly waitingText = input<string>();
  /** Whether its content takes the place of the tools, once the fleet is ready. */
  readonly hasAfterword = input(false);
  /** Whether `bsCoach` content guides the captain, in place of its own words. */
  readonly isCoached = input(false);
  /** The control that a coach points at: Ready, or a ship in the dock. */
  readonly pointedOut = input<'ready' | number | null>(null);

  private readonly session = inject(PlacementSession, { optional: true }) ?? inject(MatchSession);
  private readonly sound = inject(Sound);
  private readonly dialogs = inject(Dialogs);
  private readonly lifetime = inject(DestroyRef);
  private readonly dock = viewChild.required<ElementRef<HTMLElement>>('dock');
  protected readonly t = placementText;
  protected readonly memoryText = memoryText;
  protected readonly board = viewChild.required(Board);
  protected readonly icons = { Bookmark, Check, Eraser, MoveVertical, RotateCw, Shuffle, Undo2 };
  protected readonly shipName = shipName;
  protected readonly weaponIcon = weaponIcon;
  protected readonly weaponName = weaponName;

  protected readonly rules = computed(() => this.side().match.rules);
  protected readonly chart = computed(() => this.side().match.chartOf(this.side().me.seat));
  /** Apart from the editor, so that picking a ship up redraws no square. */
  private readonly placements = computed(() => this.editor().placements);
  protected readonly water = computed(() =>
    Sector.empty(this.rules()).withLayout(this.placements()),
  );
  protected readonly forbidden = computed(
    () => this.editor().forbidden(this.drag.isActive() ? this.editor().chosen : null),
    { equal: (before, after) => before.length + after.length === 0 },
  );
  private readonly seat = computed(() => this.side().me.seat);
  private readonly draft = computed(() => {
    const [key, seat] = [this.draftKey(), this.seat()];
    return key === null ? null : savedDraft(key, seat);
  });
  readonly editor = linkedSignal(() => {
    const { me } = untracked(this.side);
    const kept = this.draft();
    const draft = me.isReady ? undefined : kept?.read();
    return LayoutEditor.of(this.rules(), draft ?? me.sector.layout ?? []);
  });

  private readonly active = computed(() => this.editor().active);
  protected readonly layouts = new OwnLayouts(this.rules, this.session.source.isServer);
  /** Allies would see it, and it would be offered again once they were rivals. */
  protected readonly offersLast = computed(
    () => this.layouts.areOffered && this.side().match.alliesOf(this.seat()).length === 0,
  );
  protected readonly isRemembered = computed(() => rememberedIn(this.side().match) !== undefined);

  private readonly sendingReady = signal(false);
  protected readonly isLocked = computed(() => this.sendingReady() || this.side().me.isReady);
  protected readonly canRotate = computed(() => !this.isLocked());
  protected readonly problem = remark();
  protected readonly drag = new ShipDrag(this.board, this.rules);
  protected readonly pointedAt = signal<Square | null>(null);
  /** Where a ship was just refused. It flashes there. */
  protected readonly refusedAt = signal<readonly { placement: Placement; length: number }[]>([]);

  /** Where the chosen ship would land, and whether it may. */
  protected readonly preview = computed(() => {
    const editor = this.editor();
    const chosen = editor.active;
    const ship = this.rules().fleet[chosen ?? -1];
    if (chosen === null || !ship || this.isLocked()) return null;
    const square = this.pointedAt();
    const placement = this.drag.isActive()
      ? this.drag.over()
      : square && { ...square, direction: editor.directionOf(chosen) };
    return placement && { ship, placement, refusal: editor.check(chosen, placement) };
  });

  readonly fault = computed(() =>
    this.drag.isActive() ? (this.preview()?.refusal?.message ?? '') : this.problem(),
  );

  protected readonly guidance = computed(() => {
    const { active, layout, placements } = this.editor();
    const ship = this.rules().fleet[active ?? -1];
    if (this.isLocked())
      return placementText('fleetReady', {
        waiting: this.waitingText() ?? placementText('waitingForBattle'),
      });
    if (active === null || !ship) return placementText('allPlaced');
    if (placements[active])
      return placementText(layout ? 'moveOrReady' : 'moveOrNext', { ship: ship.name });
    return placementText('dragShip', {
      ship: ship.name,
      direction: this.editor().directionOf(active),
    });
  });

  constructor() {
    afterNextRender(() => {
      if (!this.dialogs.isOpen) this.board().focus();
      if (this.startsDealt() && this.editor().placements.every((placement) => placement === null))
        this.deal();
    });
    afterRenderEffect(() => this.showInDock(this.active()));
  }

  protected release(): void {
    if (!this.drag.isActive()) this.editor.update((editor) => editor.released());
    this.problem.set('');
  }

  protected choose(index: number): void {
    if (this.isLocked()) return;
    this.editor.update((editor) => editor.choose(index));
    this.problem.set('');
  }

  /** A click with no `detail` came from the keyboard, whose next stop is the chart. */
  protected press({ detail }: MouseEvent, index: number): void {
    this.choose(index);
    if (detail === 0) this.board().focus(this.editor().placements[index] ?? undefined);
  }

  protected pick(square: Square): boolean {
    const editor = this.editor();
    const index = editor.active;
    return index !== null && this.place(index, { ...square, direction: editor.directionOf(index) });
  }

  /** By keyboard the next ship comes up by itself, and Enter on a ship picks it up again. */
  protected enter(square: Square): void {
    const there = this.water().ships.findIndex((ship) => ship.covers(square));
    if (this.editor().active === null && there >= 0) this.choose(there);
    else if (this.pick(square)) this.release();
  }

  protected type(typed: Result<Square>): void {
    if (typed.ok) this.enter(typed.value);
    else this.problem.set(typed.message);
  }

  protected lift(index: number): void {
    this.choose(index);
    this.drag.lift();
  }

  protected drop(index: number): void {
    const placement = this.drag.drop();
    if (placement) this.place(index, placement);
    else this.problem.set(placementText('dropOnChart'));
  }

  protected rotate(): void {
    if (this.drag.isActive()) this.drag.turn();
    else this.apply(this.editor().rotate());
  }

  protected deal(): void {
    this.change(this.editor().dealt(secureRandom));
  }

  protected use(layout: Layout | undefined): void {
    if (layout) this.change(LayoutEditor.of(this.rules(), layout));
  }

  protected async openLayouts(): Promise<void> {
    const data: LayoutsDialogData = {
      layouts: this.layouts,
      present: this.editor().layout,
      screen: this.lifetime,
    };
    this.layouts.reload();
    this.use(await this.dialogs.open<Layout>(LayoutsDialog, data, 'first-heading'));
  }

  protected clear(): void {
    this.change(this.editor().cleared());
  }

  protected async ready(): Promise<void> {
    const { layout } = this.editor();
    if (!layout || this.isLocked()) return;
    this.sendingReady.set(true);
    // The button is about to be disabled, which would drop the focus.
    this.board().focus();
    // Sent again, in case another tab has placed differently or an earlier send was refused.
    const placed = await this.session.send({ type: 'place', layout });
    // Past the limit on rearranging, the last layout that the server accepted has to do.
    const canGoOn = placed.ok || placed.code === 'too-many-changes';
    const reply = canGoOn ? await this.session.send({ type: 'ready' }) : placed;
    this.sendingReady.set(false);
    if (!reply.ok) this.problem.set(reply.message);
  }

  /** Scrolls the dock alone: `scrollIntoView` would move the chart from under the finger too. */
  private showInDock(index: number | null): void {
    const dock = this.dock().nativeElement;
    const ship = dock.children[index ?? -1]?.getBoundingClientRect();
    if (!ship) return;
    const { left, right, top, bottom } = dock.getBoundingClientRect();
    dock.scrollBy(
      Math.min(0, ship.left - left) + Math.max(0, ship.right - right),
      Math.min(0, ship.top - top) + Math.max(0, ship.bottom - bottom),
    );
  }

  private place(index: number, placement: Placement): boolean {
    const placed = this.editor().place(index, placement);
    const length = this.rules().fleet[index]?.length ?? 1;
    this.apply(placed);
    if (!placed.ok) this.refusedAt.set([{ placement, length }]);
    return placed.ok;
  }

  private apply(result: Result<LayoutEditor>): void {
    if (result.ok) this.change(result.value);
    else this.problem.set(result.message);
  }

  private change(editor: LayoutEditor): void {
    if (this.isLocked()) return;
    this.editor.set(editor);
    this.problem.set('');
    this.sound.play('place');
    this.draft()?.write(editor.placements);
    if (editor.layout) void this.session.send({ type: 'place', layout: editor.layout });
  }
}
