import type { Drill } from '@battleship/ai';
import { drillSchema } from '@battleship/contracts';
import type { WorstShotRow } from '../insights/insights.entity';

/** `null` for a damaged row, which is passed over until `verify --repair` makes it again. */
export function drillIn({ drill }: WorstShotRow): Drill | null {
  try {
    return drillSchema.parse(JSON.parse(drill));
  } catch {
    return null;
  }
}
