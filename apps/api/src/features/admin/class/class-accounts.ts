import { createHmac } from 'node:crypto';
import { printable, type ClassSlips, type NameProblem, type NewClass } from '@battleship/contracts';
import { randomId, refuse } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { In, type EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { keyedRandom } from '../../../ground/keyed-random';
import { Lanes } from '../../../ground/limits/lanes';
import { Refused } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { insertAccounts, type NewAccountRow } from '../../../identity/players/insert-player';
import { PlayerRow } from '../../../identity/players/player.entity';
import { RECEIPT_LASTS_MS } from '../../../identity/sessions/receipts';
import type { Session } from '../../../identity/sessions/sessions.service';
import { Passwords } from '../../accounts/passwords';
import { recordAct } from '../audit/audit-trail';
import { confirmRole, staffActOf, type StaffAct } from '../staff-act';
import { candidatesFrom, problemsOf, type Candidate } from './check-names';
import { firstPassword } from './first-password';
import { mapPaced } from './paced';

/** About a second's work, so that no request comes near anybody's time-out. */
const HASHES_IN_A_STEP = 25;

type Slips = ClassSlips['slips'];

/** A class whose passwords are being hashed. If it is forgotten, the next request starts again. */
interface Draft {
  readonly candidates: readonly Candidate[];
  readonly accounts: NewAccountRow[];
}

/**
 * The reply with the slips can be lost, and passwords are never stored. So ids and passwords follow from
 * the request and the token of the sign-in that sent it, which alone can have them again.
 */
function secretOf({ commandId, names }: NewClass, { token }: Session): string {
  const request = JSON.stringify(['class', commandId, names.map(({ name }) => name)]);
  return createHmac('sha256', token).update(request).digest('hex');
}

const idAt = (secret: string, index: number): string =>
  randomId(keyedRandom(secret, `id ${index}`));

const passwordAt = (secret: string, index: number): string =>
  firstPassword(keyedRandom(secret, `password ${index}`));

function refuseIfAny(problems: readonly NameProblem[]): void {
  const [first] = problems;
  if (!first) return;
  throw new Refused(refuse('names-refused', { name: printable(first.name), line: first.line }));
}

/** Makes a class's accounts, all in one write, once enough requests have hashed all their passwords. */
@Injectable()
export class ClassAccounts {
  /** By the id of their first account. */
  private readonly drafts = new LRUCache<string, Draft>({ max: 20 });
  private readonly turns = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
    private readonly clock: Clock,
  ) {}

  /** Takes the work a step further. It gives the slips, or else how many passwords are ready. */
  advance(request: NewClass, caller: Session, address: string): Promise<Slips | number> {
    const secret = secretOf(request, caller);
    const firstId = idAt(secret, 0);
    return this.turns.run(firstId, async () => {
      const isMade = (manager: EntityManager): Promise<boolean> =>
        manager.existsBy(PlayerRow, { id: firstId });
      if (!(await isMade(this.database.read))) {
        const draft = this.drafts.get(firstId) ?? (await this.begin(request, isMade));
        this.drafts.set(firstId, draft);
        await this.hashSome(draft, secret, address);
        if (draft.accounts.length < draft.candidates.length) return draft.accounts.length;
        await this.store(draft, staffActOf(caller, request), isMade);
      }
      this.drafts.delete(firstId);
      return this.slipsOf(request, secret);
    });
  }

  private async begin(
    { names }: NewClass,
    isMade: (manager: EntityManager) => Promise<boolean>,
  ): Promise<Draft> {
    const { read } = this.database;
    const candidates = await candidatesFrom(names);
    const problems = await problemsOf(read, candidates, this.clock.now());
    if (!(await isMade(read))) refuseIfAny(problems);
    return { candidates, accounts: [] };
  }

  /** One at a time, which leaves the other thread for hashes to those who sign in. */
  private async hashSome(
    { candidates, accounts }: Draft,
    secret: string,
    address: string,
  ): Promise<void> {
    const step = candidates.slice(accounts.length, accounts.length + HASHES_IN_A_STEP);
    for (const { account } of step) {
      const index = accounts.length;
      const passwordHash = await this.passwords.hash(passwordAt(secret, index), address);
      accounts.push({ ...account, id: idAt(secret, index), passwordHash });
    }
  }

  private store(
    { candidates, accounts }: Draft,
    act: StaffAct,
    isMade: (manager: EntityManager) => Promise<boolean>,
  ): Promise<void> {
    return this.database.write(async (manager) => {
      await confirmRole(manager, act, 'admin');
      // Another server may have been sent the same request.
      if (await isMade(manager)) return;
      const now = this.clock.now();
      refuseIfAny(await problemsOf(manager, candidates, now));
      await insertAccounts(manager, accounts, now);
      await recordAct(manager, act, { action: 'class', after: { accounts: accounts.length } }, now);
    });
  }

  /** Under the names that they have now, and without those that have been erased. */
  private async slipsOf({ names }: NewClass, secret: string): Promise<Slips> {
    const secrets = await mapPaced(names, (_, index) => ({
      id: idAt(secret, index),
      password: passwordAt(secret, index),
    }));
    const rows = await this.database.read.find(PlayerRow, {
      select: { id: true, name: true, createdAt: true, erasedAt: true },
      where: { id: In(secrets.map(({ id }) => id)) },
    });
    if (rows.some(({ createdAt }) => createdAt + RECEIPT_LASTS_MS <= this.clock.now()))
      throw new Refused(refuse('nothing-to-do.slips'));
    const present = new Map(rows.map((row) => [row.id, row]));
    return secrets.flatMap(({ id, password }) => {
      const row = present.get(id);
      return row?.erasedAt === null ? { id, name: row.name, password } : [];
    });
  }
}
