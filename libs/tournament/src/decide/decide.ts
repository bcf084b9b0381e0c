import { accept, refuse, type Checked, type PlayerActor, type Refusal } from '@battleship/engine';
import type { TournamentEvent } from '../log/events';
import { defaultSettings, settingsFor } from '../setup/check-settings';
import type { FormatName, SettingsRequest } from '../setup/settings';
import type { Tournament } from '../state/tournament';
import type { TournamentCommand, TournamentContext } from './commands';
import { Draft } from './draft';
import { join, leave, setPaused } from './entries';
import { changeSettings, decidePairing, end, hold, remove, rename, start } from './hosting';
import { dismiss, merge } from './identities';
import { cancel, moveOn, tick } from './progress';
import { setVoid, takeResults } from './results';

/** The first events of a new tournament, hosted by the context's actor. */
export function openTournament(
  request: SettingsRequest & { readonly format: FormatName },
  context: TournamentContext,
): Checked<TournamentEvent[]> {
  const { actor, now } = context;
  if (actor.kind !== 'player') return refuse('not-allowed.host');
  if (actor.guest) return refuse('account-needed');
  const settings = settingsFor(defaultSettings(request.format), request, context);
  if (!settings.ok) return settings;
  const fields = { hostId: actor.playerId, settings: settings.value };
  return accept([{ version: 1, at: now, type: 'TournamentCreated', ...fields }]);
}

/**
 * The events that a command leads to, or why it is refused. It changes nothing itself.
 * A command whose work is done already is accepted with no events, so any may be sent again.
 */
export function decide(
  tournament: Tournament,
  command: TournamentCommand,
  context: TournamentContext,
): Checked<TournamentEvent[]> {
  const draft = new Draft(tournament, context);
  const refusal = dispatch(draft, command);
  if (refusal) return refusal;
  if (draft.events.length > 0 || command.type === 'tick') moveOn(draft);
  return accept(draft.events);
}

function dispatch(draft: Draft, command: TournamentCommand): Refusal | null {
  const { actor } = draft.context;
  const asPlayer = (act: (player: PlayerActor) => Refusal | null): Refusal | null =>
    actor.kind === 'player' ? act(actor) : refuse('not-allowed.join');
  const asHost = (act: () => Refusal | null): Refusal | null =>
    actor.kind === 'system' || actor.playerId === draft.tournament.hostId
      ? act()
      : refuse('not-allowed.tournament-host');
  const asSystem = (act: () => Refusal | null): Refusal | null =>
    actor.kind === 'system' ? act() : refuse('not-allowed.server');

  switch (command.type) {
    case 'join':
      return asPlayer((player) => join(draft, player, command.rating));
    case 'leave':
      return asPlayer(({ playerId }) => leave(draft, playerId));
    case 'pause':
      return asPlayer(({ playerId }) => setPaused(draft, playerId, command.paused));
    case 'changeSettings':
      return asHost(() => changeSettings(draft, command.settings));
    case 'rename':
      return asHost(() => rename(draft));
    case 'start':
      return asHost(() => start(draft));
    case 'hold':
      return asHost(() => hold(draft, command.held, command.round));
    case 'remove':
      return asHost(() => remove(draft, command.playerId));
    case 'decide':
      return asHost(() => decidePairing(draft, command.pairingId, command.winnerId));
    case 'end':
      return asHost(() => end(draft));
    case 'tick':
      return asSystem(() => tick(draft));
    case 'results':
      return asSystem(() => takeResults(draft, command.reports));
    case 'void':
      return asSystem(() => setVoid(draft, command.pairingId, command.voided));
    case 'merge':
      return asSystem(() => merge(draft, command.from, command.to));
    case 'ban':
      return asSystem(() => dismiss(draft, command.playerId, 'banned'));
    case 'erase':
      return asSystem(() => dismiss(draft, command.playerId, 'erased'));
    case 'cancel':
      return asSystem(() => cancelForStaff(draft));
    default:
      command satisfies never;
      return refuse('unknown-command');
  }
}

/** A finished tournament can be cancelled too, which takes its podium away. */
function cancelForStaff(draft: Draft): null {
  if (draft.tournament.phase !== 'cancelled') cancel(draft, 'staff');
  return null;
}
