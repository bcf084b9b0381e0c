import type { Database } from '../../ground/storage/database';
import { FEATURES } from '../features';
import type { OnProgress } from './progress';

export interface Verdict {
  /** How many of each kind of thing were checked, such as `matches`. */
  readonly checked: Readonly<Record<string, number>>;
  readonly faults: readonly string[];
  readonly repaired: readonly string[];
}

interface Options {
  readonly repair?: boolean;
  readonly onProgress?: OnProgress;
}

/**
 * Replays every log, and compares the read models with what follows from it. A server may be writing
 * meanwhile, so whatever seems wrong is looked at again inside a write, where nothing else moves.
 */
export async function verify(
  database: Database,
  { repair, onProgress }: Options = {},
): Promise<Verdict> {
  const [faults, repaired] = [new Array<string>(), new Array<string>()];
  const checked: Record<string, number> = {};
  for (const model of FEATURES.flatMap(({ checks = [] }) => checks)) {
    const all = await database.read.query<{ id: string }[]>(model.ids);
    for (const [done, { id }] of all.entries()) {
      onProgress?.(model.what, done, all.length);
      if (!(await model.check(database.read, id))) continue;
      await database.write(async (manager) => {
        const fault = await model.check(manager, id);
        if (repair) await fault?.mend?.();
        if (fault) (repair && fault.mend ? repaired : faults).push(fault.text);
      });
    }
    checked[model.what] = all.length;
  }
  return { checked, faults, repaired };
}
