import type { Drill } from '@battleship/ai';
import { drillSchema } from '@battleship/contracts';
import type { WorstShotRow } from '../insights/insights.entity';

export function drillIn({ drill }: WorstShotRow): Drill {
  return drillSchema.parse(JSON.parse(drill));
}
