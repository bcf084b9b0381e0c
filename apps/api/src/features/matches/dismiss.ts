import {
  accept,
  refuse,
  type Checked,
  type Match,
  type PlayerActor,
  type Refusal,
} from '@battleship/engine';
import { throwIf } from '../../ground/refusals';
import type { MatchesService } from '../../play/commands/matches.service';

/** Fleets are sealed as a battle begins. A party always has somebody else: its shared screen. */
function checkDismissible({ captains, people, policy, hunt }: Match): Refusal | null {
  if (hunt) return refuse('moved-on.hunt');
  const hasBegun = captains.some(({ seal }) => seal !== null);
  return hasBegun || people.length > 1 || policy.host === 'screen' ? refuse('moved-on') : null;
}

/** Leaves a match in which that costs nobody anything. Doing it again does no harm. */
export async function dismiss(
  matches: MatchesService,
  matchId: string,
  actor: PlayerActor,
): Promise<Checked<unknown>> {
  // Checked inside the write, so that no friend can join, nor battle begin, in between.
  const left = await matches.execute(
    matchId,
    actor,
    { type: 'resign' },
    {
      alongside: (_manager, _after, before) => {
        throwIf(checkDismissible(before));
        return Promise.resolve();
      },
    },
  );
  const wasOver = !left.ok && left.code === 'wrong-phase';
  if (!wasOver) return left;
  return matches.inspect(
    matchId,
    ({ match }) => checkDismissible(match) ?? accept(null),
    actor.playerId,
  );
}
