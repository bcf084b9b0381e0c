import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import {
  sameSquare,
  type Captain,
  type Seat,
  type Square,
  type Suggestion,
} from '@battleship/engine';
import { isExtraShot } from '@battleship/match-client';
import { colourOf } from '@battleship/ui';
import { alliesText, phoneText } from '@battleship/words';
import { BattleScreen, type Narration } from '../battle/battle-screen';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { canAdvise } from './allies/can-advise';
import { keepSuggestion } from './allies/keep-suggestion';
import { SuggestionList } from './allies/suggestion-list';
import { CaptainTabs } from './captain-tabs';
import { Party } from './party';

/** A party's battle on a phone: a duel with whichever rival's tab is chosen, or a look at an ally's fleet. */
@Component({
  selector: 'bs-phone-battle',
  imports: [BattleScreen, CaptainTabs, SuggestionList],
  templateUrl: './phone-battle.html',
  styles: `
    :host {
      --chrome: 50px;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: 2px;
    }
    .in-place-of-fire {
      flex: 1 1 0;
      min-width: 0;
      padding: 0 0.4em;
      font-size: 0.9rem;
      line-height: 1.15;
      white-space: normal;
    }
    /* A short phone has no room for them under a longer word about the aim. Their pennants stay. */
    @media (max-height: 640px) and (max-width: 700px) {
      :host ::ng-deep p:has(.brief, .problem) + bs-suggestion-list {
        display: none;
      }
    }
    p.in-place-of-fire {
      align-self: center;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhoneBattle {
  readonly me = input.required<Captain>();

  private readonly session = inject(MatchSession);
  private readonly party = inject(Party);
  private readonly injector = inject(Injector);
  private readonly screen = viewChild.required(BattleScreen);
  protected readonly t = alliesText;

  /** It stays as chosen while that rival is afloat. At first it is the next round the table, which spreads the fire. */
  private readonly target = linkedSignal<readonly Captain[], Seat>({
    source: () => this.party.match().captains.filter(({ side }) => side !== this.me().side),
    computation: (rivals, before) => {
      const afloat = rivals.filter(({ isAfloat }) => isAfloat).map(({ seat }) => seat);
      if (before && (afloat.length === 0 || afloat.includes(before.value))) return before.value;
      return afloat.find((seat) => seat > this.me().seat) ?? afloat[0] ?? rivals[0]?.seat ?? 0;
    },
  });
  private readonly hasTurn = computed(
    () => this.session.live().match.turn?.seat === this.me().seat,
  );
  /** The ally whose fleet is shown in place of the rival's waters, until the captain's own turn comes. */
  protected readonly ally = linkedSignal<boolean, Seat | null>({
    source: this.hasTurn,
    computation: (hasTurn, before) => (hasTurn ? null : (before?.value ?? null)),
  });
  protected readonly shownSeat = computed(() => this.ally() ?? this.target());

  protected readonly duel = computed<Duel>(() => {
    const { match, events } = this.session.shown();
    return { match, events, me: this.me(), rival: match.captain(this.shownSeat()) };
  });
  protected readonly heading = computed(() => {
    const name = this.party.nameOf(this.shownSeat());
    return this.ally() === null ? name : alliesText('heading', { name });
  });

  /** Out of turn, a square that is chosen is suggested and not aimed at. */
  protected readonly isSuggesting = computed(
    () =>
      this.ally() === null &&
      !this.hasTurn() &&
      canAdvise(this.session.live().match, this.me().seat),
  );
  protected readonly whyWait = computed(() => {
    if (this.ally() !== null) return alliesText('chooseRival');
    return this.isSuggesting() ? alliesText('howToSuggest') : '';
  });
  /** In seat order, so that none moves under a finger when another is replaced. */
  protected readonly suggestions = computed(() =>
    this.session.suggestions().toSorted((a, b) => a.seat - b.seat),
  );
  protected readonly suggestedAt = computed(() => this.suggestions().map(({ target }) => target));
  protected readonly pennants = computed(() =>
    this.suggestions()
      .filter(({ target }) => target === this.shownSeat())
      .map(({ seat, square }) => ({ square, colour: colourOf(seat), by: this.party.nameOf(seat) })),
  );
  protected readonly own = computed(() => {
    const own = this.suggestions().find(({ seat }) => seat === this.me().seat);
    return own && { ...own, label: this.party.match().chartOf(own.target).label(own.square) };
  });

  protected readonly narration = computed<Narration>(() => {
    const { turn, isPaused } = this.party.match();
    const { headline, detail } = this.party.situation();
    if (isPaused) return { headline, reports: [{ text: detail, struck: true }] };
    const reports = this.party.lines().slice(0, 1);
    // Suggestions take the room of the last shot's line.
    const hasSuggestions = this.suggestions().length > 0;
    if (turn?.seat === this.me().seat)
      return {
        headline: phoneText(isExtraShot(this.session.shown()) ? 'fireAgain' : 'yourTurn'),
        reports: hasSuggestions ? [{ text: alliesText('howToTake'), struck: false }] : reports,
      };
    return {
      headline: this.me().isAfloat ? phoneText('standBy') : alliesText('sunk'),
      reports: [{ text: headline, struck: true }, ...(hasSuggestions ? [] : reports)],
    };
  });

  constructor() {
    keepSuggestion(this.session, () => this.me().seat);
  }

  protected show(seat: Seat): void {
    const isAlly = this.party.match().areOnOneSide(seat, this.me().seat);
    this.ally.set(isAlly ? seat : null);
    if (!isAlly) this.target.set(seat);
  }

  /** Turns to that rival and, for the captain to move, aims at the square. */
  protected take({ target, square }: Suggestion): void {
    this.show(target);
    // An aim lapses with a change of rival, so the screen must have the new one first.
    const aim = (): void => {
      if (!this.isSuggesting()) this.screen().aimAt(square);
    };
    afterNextRender(aim, { injector: this.injector });
  }

  /** The same square again withdraws it. */
  protected suggest(square: Square): void {
    if (!this.isSuggesting()) return;
    const [own, target] = [this.own(), this.target()];
    if (own?.target === target && sameSquare(own.square, square)) this.withdraw(target);
    else this.session.suggest({ seat: this.me().seat, target, square });
  }

  protected withdraw(target: Seat): void {
    this.session.suggest({ seat: this.me().seat, target, square: null });
  }
}
