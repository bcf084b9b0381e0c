import {
  nameKey,
  nameSchema,
  printable,
  type ListedName,
  type NameProblem,
} from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { accountNamed, findNamesInUse } from '../../../identity/names/account-names';
import { checkName } from '../../../identity/names/check-name';
import { mapPaced } from './paced';

/** A name of the list, with the columns that its account would have, or else what is wrong with it. */
export interface Candidate {
  readonly listed: ListedName;
  readonly account: ReturnType<typeof accountNamed>;
  readonly fault: Pick<NameProblem, 'why' | 'earlier'> | null;
}

type Keys = Pick<Candidate['account'], 'lookKey' | 'lowerLookKey'>;

/** Two names that share one of these cannot both have an account. */
const looksOf = ({ lookKey, lowerLookKey }: Keys): string[] => [
  `written ${lookKey ?? ''}`,
  `small ${lowerLookKey ?? ''}`,
];

function faultIn(name: string, isWellFormed: boolean): NameProblem['why'] | null {
  if (printable(name).includes('\ufffd')) return 'unreadable';
  if (!isWellFormed) return name.length > 20 ? 'long' : 'short';
  return checkName(name) ? 'refused' : null;
}

/** Holds each name to the rules of signing up, and against the names above it. */
export function candidatesFrom(names: readonly ListedName[]): Promise<Candidate[]> {
  const seen = new Map<string, ListedName>();
  return mapPaced(names, (listed): Candidate => {
    const { success, data: name = listed.name } = nameSchema.safeParse(listed.name);
    const account = accountNamed(name);
    const why = faultIn(name, success);
    if (why) return { listed, account, fault: { why } };
    const earlier = looksOf(account)
      .map((look) => seen.get(look))
      .find(Boolean);
    if (earlier) return { listed, account, fault: { why: 'repeated', earlier } };
    for (const look of looksOf(account)) seen.set(look, listed);
    return { listed, account, fault: null };
  });
}

/** Their own faults, and the names that accounts have. Call it again in the write that gives them. */
export async function problemsOf(
  manager: EntityManager,
  candidates: readonly Candidate[],
  now: number,
): Promise<NameProblem[]> {
  const sound = candidates.flatMap(({ account, fault }) => (fault ? [] : account));
  const inUse = await findNamesInUse(manager, sound, now);
  const keys = new Set(inUse.map(({ name }) => nameKey(name)));
  const looks = new Set(inUse.flatMap(looksOf));
  return candidates.flatMap(({ listed, account, fault }, index): NameProblem[] => {
    if (fault) return [{ index, ...listed, ...fault }];
    if (keys.has(account.searchKey)) return [{ index, ...listed, why: 'taken' }];
    const isAlike = looksOf(account).some((look) => looks.has(look));
    return isAlike ? [{ index, ...listed, why: 'alike' }] : [];
  });
}
