import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MatchRecord, NamedCaptain } from '@battleship/contracts';
import { Face, nameOf, SideBadge } from '@battleship/ui';
import { matchesText } from '@battleship/words/admin/matches';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';
import { matchName, stageName } from './match-name';

interface Listed extends NamedCaptain {
  /** Of their side, which a captain in a match without sides has to themselves. */
  readonly isFirst: boolean;
  readonly endsWinners: boolean;
}

/** Allies come together, so that "v" stands between sides and "won" after the last of one. */
function lineUpOf({ captains, winner }: MatchRecord): Listed[] {
  const sideOf = (captain?: NamedCaptain): number | undefined => captain?.side ?? captain?.seat;
  const winners = sideOf(captains.find(({ seat }) => seat === winner));
  return captains
    .toSorted((a, b) => (a.side ?? 0) - (b.side ?? 0))
    .map((captain, at, all) => ({
      ...captain,
      isFirst: sideOf(captain) !== sideOf(all[at - 1]),
      endsWinners: sideOf(captain) === winners && sideOf(all[at + 1]) !== winners,
    }));
}

@Component({
  selector: 'bs-match-table',
  imports: [Face, PlayerLink, RouterLink, SideBadge, SortHeading],
  template: `
    <table class="table" [attr.aria-label]="t('matches')">
      <thead>
        <tr>
          <th scope="col">{{ t('match') }}</th>
          <th scope="col">{{ t('captains') }}</th>
          <th scope="col">{{ t('state') }}</th>
          <th bsSort="">{{ t('opened') }}</th>
        </tr>
      </thead>
      <tbody>
        @for (match of matches(); track match.id) {
          <tr>
            <td>
              <a [routerLink]="['/matches', match.id]">{{ matchName(match) }}</a>
            </td>
            <td>
              @for (captain of lineUpOf(match); track captain.seat) {
                <span class="captain">
                  @if (captain.isFirst && !$first) {
                    <span class="quiet versus">{{ t('versus') }}</span>
                  }
                  @if (captain.isFirst && captain.side !== undefined) {
                    <bs-side-badge [side]="captain.side" />
                  }
                  @if (captain.player) {
                    <bs-player-link [to]="captain.player" />
                  } @else {
                    <span class="quiet"
                      ><bs-face [of]="captain" />{{
                        t('aiCaptain', { level: nameOf(captain) })
                      }}</span
                    >
                  }
                  @if (captain.endsWinners) {
                    <span class="tag">{{ t('tag.won') }}</span>
                  }
                </span>
              }
            </td>
            <td>
              <span class="captain">{{ stageName(match) }}</span>
              @if (match.voided) {
                <span class="tag danger">{{ t('tag.void') }}</span>
              }
              @if (match.rewound) {
                <span class="tag">{{ t('tag.rewound') }}</span>
              }
            </td>
            <td>{{ when(match.createdAt) }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    :host {
      display: block;
    }
    .captain {
      display: inline-flex;
      align-items: baseline;
      gap: 4px;
      margin-right: 8px;
    }
    bs-side-badge {
      align-self: center;
    }
    .versus {
      margin-right: 4px;
    }
  `,
  host: { class: 'scrolls-across', 'data-scrolls-sideways': '' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchTable {
  readonly matches = input.required<readonly MatchRecord[]>();

  protected readonly t = matchesText;
  protected readonly lineUpOf = lineUpOf;
  protected readonly when = when;
  protected readonly nameOf = nameOf;
  protected readonly matchName = matchName;
  protected readonly stageName = stageName;
}
