import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import type { Challenge } from '@battleship/contracts';
import { isSlow } from '@battleship/engine';
import { FormTask, Icon, RichText, RichTag } from '@battleship/ui';
import { Plus } from '@battleship/ui/icons';
import { lobbyText, playerName } from '@battleship/words';
import { Account } from '../account/account';
import { CaptainName } from '../captains/captain-name';
import { PlayerName } from '../captains/player-name';
import { asCaptain } from '../challenges/as-captain';
import { Challenging } from '../challenges/challenging';
import { TermsLine } from '../challenges/terms-line';
import { OwnChallenges } from './own-challenges';
import { isPointedAt, rearranged, type Place } from './places';

interface Listing {
  readonly all: readonly Challenge[] | undefined;
  /** The id of the one that was last posted here, while it is among them. */
  readonly posted: string | undefined;
}

/** The player's own challenges, and those that are open to all. */
@Component({
  selector: 'bs-challenge-list',
  imports: [CaptainName, Icon, PlayerName, RichText, RichTag, TermsLine],
  providers: [OwnChallenges],
  templateUrl: './challenge-list.html',
  styleUrls: ['./list-panel.css', './challenge-list.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeList {
  /** `undefined` until the server has answered. */
  readonly open = input.required<readonly Challenge[] | undefined>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly me = inject(Account).player;
  private readonly challenging = inject(Challenging);
  private readonly own = inject(OwnChallenges);
  protected readonly t = lobbyText;
  protected readonly playerName = playerName;
  protected readonly icons = { Plus };
  protected readonly asCaptain = asCaptain;
  protected readonly task = new FormTask();
  protected readonly hasLiveOne = computed(() => this.own.standing()?.some(({ live }) => live));
  protected readonly hasSlowOne = computed(() =>
    this.own.standing()?.some(({ terms }) => isSlow(terms.rules)),
  );

  /** It waits for both answers, so that the player's own start at the top. */
  private readonly all = computed(() => {
    const [own, open] = [this.own.standing(), this.open()];
    // Just after a guest has signed in, the lobby still lists theirs under the guest's name.
    const others = open?.filter((one) => !this.isOwn(one) && !own?.some(({ id }) => id === one.id));
    return own && others && [...own, ...others];
  });
  private readonly postedId = signal('');
  protected readonly places = linkedSignal<Listing, Place<Challenge>[]>({
    source: () => ({
      all: this.all(),
      posted: this.all()?.find(({ id }) => id === this.postedId())?.id,
    }),
    computation: ({ all, posted }, before) => {
      // The list has been behind the dialog, so it can start afresh, with the new one at its top.
      const kept = posted && posted !== before?.source.posted ? [] : (before?.value ?? []);
      return all ? rearranged(kept, all, (row) => isPointedAt(this.host, row)) : kept;
    },
  });
  protected readonly isEmpty = computed(
    () => this.all()?.length === 0 && this.places().length === 0,
  );

  protected isOwn({ from }: Challenge): boolean {
    return from.id === this.me()?.id;
  }

  protected async post(): Promise<void> {
    const id = await this.task.run(() => this.challenging.challenge());
    if (!id) return;
    this.postedId.set(id);
    this.own.expect(id);
    this.host.querySelector('.list')?.scrollTo(0, 0);
  }

  protected accept(challenge: Challenge): Promise<unknown> {
    return this.task.run(() => this.challenging.consider(challenge));
  }

  protected async withdraw({ id }: Challenge): Promise<void> {
    await this.task.run(() => this.challenging.dismiss(id));
    this.own.expect(id);
  }
}
