import type { InboxItem, MissedResult } from '@battleship/contracts';
import { inboxText as t, playerName, type Span } from '@battleship/words';

function ofResult({ outcome, cause, forfeit, party }: MissedResult, name: string): Span[] {
  if (party) return t.rich(`party.${outcome === 'aborted' ? 'undecided' : outcome}`);
  if (forfeit) return t.rich(`forfeit.${forfeit}`, { name });
  if (outcome === 'aborted')
    return t.rich(cause === 'deadline' ? 'aborted.deadline' : 'aborted', { name });
  if (outcome === 'undecided') return t.rich('undecided', { name });
  const how = cause ?? 'sunk';
  return outcome === 'won' ? t.rich(`won.${how}`, { name }) : t.rich(`lost.${how}`, { name });
}

function ofRuling({ ruling, matchId, player }: InboxItem): Span[] {
  if (ruling === undefined) return [];
  if (matchId === undefined)
    return t.rich(ruling === 'voided' ? 'several.voided' : 'several.restored');
  return player
    ? t.rich(`duel.${ruling}`, { name: playerName(player.name) })
    : t.rich(`match.${ruling}`);
}

/** What an item says. */
export function sentenceOf(item: InboxItem): Span[] {
  const { player, result, names } = item;
  const name = player ? playerName(player.name) : t('somebody');
  switch (item.type) {
    case 'challenge':
      return t.rich('challenge', { name });
    case 'challenge-accepted':
      return t.rich('accepted', { name });
    case 'challenge-declined':
      return t.rich('declined', { name });
    case 'challenge-lapsed':
      return player ? t.rich('lapsed', { name }) : t.rich('lapsed.open');
    case 'rematch':
      return t.rich('rematch', { name });
    case 'result':
      return result ? ofResult(result, name) : [];
    case 'ruling':
      return ofRuling(item);
    case 'report-handled':
      return t.rich('reportHandled', { name });
    case 'renamed':
      return names ? t.rich(player ? 'botRenamed' : 'renamed', names) : [];
    case 'turn':
      return t.rich(`turn.${item.phase ?? 'battle'}`, { name });
    case 'reminder':
      return t.rich(`reminder.${item.phase ?? 'battle'}`, { name });
    default:
      // A tab can outlive an upgrade of the server.
      item.type satisfies never;
      return t.rich('unknown');
  }
}

/** The same, for where there can be no markup. */
export function plainSentenceOf(item: InboxItem): string {
  return sentenceOf(item)
    .map(({ text }) => text)
    .join('');
}

/** What there is to add to that, for an account or for a guest, who does not sign in. */
export function remarkOn({ type, player, result }: InboxItem, isGuest: boolean): string {
  if (type === 'renamed' && !player && !isGuest) return t('oldNameWorks');
  const hasWinner = result?.outcome === 'won' || result?.outcome === 'lost';
  return hasWinner && !result.counts ? t('doesNotCount') : '';
}
