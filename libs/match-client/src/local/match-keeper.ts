import type { Memory } from '@battleship/ai';
import type { Acknowledgement } from '@battleship/contracts';
import {
  accept,
  isCustom,
  MatchLog,
  randomId,
  worded,
  type CaptainCommand,
  type Match,
  type Random,
  type Refusal,
  type Result,
  type Seat,
  type Viewer,
} from '@battleship/engine';
import { deviceStorageText, inWords } from '@battleship/words';
import {
  SAVED_FORMAT,
  type Addition,
  type Keeper,
  type MatchPlan,
  type MatchStore,
  type Reading,
  type SavedMatch,
} from '../saved/saved-match';
import { countedWinner } from '../series';
import { withSaved } from './check-saved';
import { pastLogsIn } from './past-logs';
import { recall } from './recall';
import { Referee } from './referee';

type Identity = Pick<SavedMatch, 'id' | 'kind' | 'names' | 'winners'>;

function additionTo({ id, kind, names, winners }: Identity, log: MatchLog, after = 0): Addition {
  const { version, updatedAt, preset, rules, phase, captains, outcome } = log.match;
  const summary = {
    version,
    updatedAt,
    preset,
    custom: isCustom(preset, rules),
    size: rules.size,
    ai: captains.find(({ ai }) => ai)?.ai ?? null,
    phase,
    winner: outcome?.winner ?? null,
  };
  return {
    saved: { format: SAVED_FORMAT, id, kind, names, winners, ...summary },
    events: log.since(after),
  };
}

/**
 * Referees saved matches. Each decision is made on what the store holds and takes effect only by being
 * added to it, so a failed save changes nothing, and of two keepers that race one decides again.
 */
export class MatchKeeper implements Keeper {
  /** The match that was read last, so that a move checks only what is new. */
  private latest = { id: '', log: MatchLog.EMPTY };
  /** What the admiral remembers in the match that was played last, so that a move reads no other. */
  private remembered: { id: string; memory: Memory } = { id: '', memory: [] };

  constructor(
    private readonly store: MatchStore,
    private readonly random: Random,
  ) {}

  async open({ request, ...plan }: MatchPlan): Promise<Result<string>> {
    const opened = inWords(Referee.open(request, this.random));
    if (!opened.ok) return opened;
    const id = randomId(this.random);
    const memory = await this.memoryIn(id, opened.value.log.match);
    // Only the opened match says what is remembered in it, so the admiral now hides again.
    const { log } = memory.length > 0 ? new Referee(request, this.random, memory) : opened.value;
    const added = await this.store.add([additionTo({ ...plan, id, winners: [] }, log)]);
    return added.ok ? accept(id) : added;
  }

  async read(id: string, viewer: Viewer, after: number): Promise<Result<Reading>> {
    const loaded = await this.load(id);
    if (!loaded.ok) return loaded;
    const { saved, log } = loaded.value;
    return accept({ saved, events: log.visibleTo(viewer, after) });
  }

  send(id: string, seat: Seat, command: CaptainCommand): Promise<Acknowledgement> {
    return this.change(id, (referee) => {
      const refusal = referee.carryOut(seat, command);
      if (refusal || command.type !== 'rematch') return refusal;
      for (const person of referee.log.match.people) referee.carryOut(person.seat, command);
      return null;
    });
  }

  run(id: string, chore: Parameters<Keeper['run']>[1]): Promise<Acknowledgement> {
    return this.change(id, (referee) => {
      referee[chore]();
      return null;
    });
  }

  async playOn(id: string): Promise<Result<string>> {
    const loaded = await this.load(id);
    if (!loaded.ok) return loaded;
    const { saved, log } = loaded.value;
    const { outcome, rematchId } = log.match;
    if (!outcome) return accept(id);
    if (rematchId === null) {
      const asked = await this.send(id, 0, { type: 'rematch' });
      return asked.ok ? this.playOn(id) : asked;
    }
    if ((await this.load(rematchId)).ok) return this.playOn(rematchId);
    // The rematch has been deleted, or is damaged, and another takes its place.
    const next = await this.rematchOf(saved, log, randomId(this.random));
    if (!next.ok) return next;
    const added = await this.store.add([next.value]);
    return added.ok ? accept(next.value.saved.id) : added;
  }

  private async change(
    id: string,
    act: (referee: Referee) => Refusal | null,
  ): Promise<Acknowledgement> {
    const loaded = await this.load(id);
    if (!loaded.ok) return loaded;
    const { saved, log: before } = loaded.value;
    const memory = before.match.outcome ? [] : await this.memoryIn(id, before.match);
    const referee = new Referee(before, this.random, memory);
    const refusal = act(referee);
    if (refusal) return inWords(refusal);
    const { log } = referee;
    if (log.version === before.version) return { ok: true };

    const additions = [additionTo(saved, log, before.version)];
    const { rematchId } = log.match;
    if (rematchId !== null && before.match.rematchId === null) {
      const next = await this.rematchOf(saved, log, rematchId);
      if (!next.ok) return next;
      additions.push(next.value);
    }
    const added = await this.store.add(additions);
    if (!added.ok) return added;
    return added.value === 'saved' ? { ok: true } : this.change(id, act);
  }

  private async memoryIn(id: string, match: Match): Promise<Memory> {
    if (this.remembered.id === id) return this.remembered.memory;
    const memory = await recall(match, () => pastLogsIn(this.store, match.rules.size));
    this.remembered = { id, memory };
    return memory;
  }

  private async rematchOf(saved: SavedMatch, log: MatchLog, id: string): Promise<Result<Addition>> {
    const memory = await recall(log.match, () => pastLogsIn(this.store, log.match.rules.size));
    const opened = inWords(new Referee(log, this.random, memory).openRematch(saved.id));
    const winners = [...saved.winners, countedWinner(log.match)];
    return opened.ok ? accept(additionTo({ ...saved, id, winners }, opened.value)) : opened;
  }

  private async load(id: string): Promise<Result<{ saved: SavedMatch; log: MatchLog }>> {
    const known = this.latest.id === id ? this.latest.log : MatchLog.EMPTY;
    const stored = await this.store.read(id, known.version);
    if (!stored.ok) return stored;
    const { saved, events } = stored.value;
    const log = withSaved(known, events, saved.version);
    if (!log) return worded('damaged', deviceStorageText('damaged'));
    this.latest = { id, log };
    return accept({ saved, log });
  }
}
