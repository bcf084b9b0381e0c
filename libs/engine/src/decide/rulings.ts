import type { ClosingCause } from '../log/events';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';
import { finish } from './turns';

export function setVoid(draft: Draft, voided: boolean): Refusal | null {
  const { isVoid, isVoidable } = draft.match;
  if (voided && !isVoidable) return refuse('nothing-to-do.no-result');
  if (!voided && !isVoid) return refuse('nothing-to-do.not-void');
  draft.record({ type: 'MatchVoided', voided });
  return null;
}

export function voidInAdvance(draft: Draft): null {
  if (!draft.match.isVoid) draft.record({ type: 'MatchVoided', voided: true });
  return null;
}

export function close(draft: Draft, closedFor?: ClosingCause): Refusal | null {
  if (draft.match.outcome) return refuse('nothing-to-do.over');
  finish(draft, null, { closed: true, ...(closedFor && { closedFor }) });
  return null;
}
