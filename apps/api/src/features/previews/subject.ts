import type { Somebody } from '@battleship/art';
import type { NamedCaptain } from '@battleship/contracts';
import {
  hasWeapons,
  isCustom,
  type Match,
  type Phase,
  type Rules,
  type Seat,
  type Side,
} from '@battleship/engine';
import { inviteText, playerName, previewText, termText } from '@battleship/words';
import type { HuntSubject } from './hunt-subject';
import type { TournamentSubject } from './tournament-subject';

export const PICTURE = { width: 1200, height: 630 } as const;

export interface ShownCaptain {
  readonly seat: Seat;
  readonly name: string;
  readonly face: Somebody;
  /** Only in a party that is in sides. */
  readonly side?: Side;
}

/** How far a match has come or, once it is over, the first thing to know about its result. */
export type Standing =
  | Exclude<Phase, 'finished'>
  | 'won'
  | 'resigned'
  | 'forfeit'
  | 'branch'
  | 'rewound'
  | 'void'
  | 'aborted'
  | 'unwon';

interface AboutMatch {
  readonly isParty: boolean;
  readonly rulesName: string;
  readonly captains: readonly ShownCaptain[];
}

export interface MatchSubject extends AboutMatch {
  readonly kind: 'match';
  readonly id: string;
  readonly version: number;
  readonly standing: Standing;
  readonly winner: Seat | null;
  readonly shots: number;
}

export interface InvitationSubject extends AboutMatch {
  readonly kind: 'invitation';
  readonly code: string;
  readonly rules: Rules;
}

/** What a preview is of. It is plain data that anybody may know, and the same subject gives the same picture. */
export type Subject =
  | { readonly kind: 'game' | 'daily' | 'solitaire' | 'secret-hunt' }
  | MatchSubject
  | HuntSubject
  | InvitationSubject
  | TournamentSubject;

export const GAME: Subject = { kind: 'game' };

/** Any hunt whose date is not over everywhere, whoever asks: a picture is made to be passed on. */
export const SECRET_HUNT: Subject = { kind: 'secret-hunt' };

export function shown({ seat, ai, player, side }: NamedCaptain): ShownCaptain {
  return {
    seat,
    name: ai ? termText(`level.${ai}`) : player ? playerName(player.name) : termText('rival'),
    face: { ai, player: player && { id: player.id, flag: player.flag, former: player.former } },
    ...(side !== undefined && { side }),
  };
}

function about(match: Match, captains: readonly NamedCaptain[]): AboutMatch {
  const { preset, rules } = match;
  const name = isCustom(preset, rules) ? 'custom' : preset;
  const named = termText(match.movesRatings ? 'ratedRules' : 'rules', {
    preset: termText(`preset.${name}`),
    size: rules.size,
  });
  const rulesName =
    hasWeapons(rules) && name !== 'advanced' ? previewText('withWeapons', { rules: named }) : named;
  return { isParty: match.policy.drawing === 'ocean', rulesName, captains: captains.map(shown) };
}

function standingOf(match: Match): Standing {
  const { phase, outcome } = match;
  if (phase !== 'finished') return phase;
  if (match.isVoid) return 'void';
  if (outcome?.wasAborted) return 'aborted';
  if (!outcome || outcome.winner === null) return 'unwon';
  if (match.branchOfId !== null) return 'branch';
  if (match.wasRewound) return 'rewound';
  const loser = match.captains.find(({ seat }) => !match.hasWon(seat));
  if (match.policy.contest !== 'duel' || !loser?.resignation) return 'won';
  return loser.resignation === 'resigned' ? 'resigned' : 'forfeit';
}

export function matchSubject(
  id: string,
  match: Match,
  captains: readonly NamedCaptain[],
): MatchSubject {
  const standing = standingOf(match);
  const [told, days] = [about(match, captains), match.rules.daysPerTurn];
  return {
    kind: 'match',
    ...told,
    ...(days && { rulesName: termText('slowRules', { rules: told.rulesName, days }) }),
    id,
    version: match.version,
    standing,
    winner: standing === 'void' || standing === 'aborted' ? null : (match.outcome?.winner ?? null),
    shots: match.captains.reduce((sum, { sector }) => sum + sector.impacts.length, 0),
  };
}

export function invitationSubject(
  code: string,
  match: Match,
  captains: readonly NamedCaptain[],
): InvitationSubject {
  const { rules, bestOf } = match;
  const told = about(match, captains);
  const rulesName = bestOf
    ? inviteText('series', { rules: told.rulesName, bestOf })
    : told.rulesName;
  return { kind: 'invitation', ...told, rulesName, code, rules };
}
