import type { QueryRunner } from 'typeorm';
import { z } from 'zod';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

const skirmishSchema = z.object({
  rules: z.object({
    fleet: z.array(z.object({ name: z.literal('Gunboat'), length: z.literal(1) })),
    contact: z.literal('allowed'),
    turn: z.literal('alternate'),
    sinking: z.literal('outline'),
    letters: z.literal('rows'),
  }),
});

/** A damaged log is for `verify` to report, and must not stop an upgrade. */
function opensSkirmish(data: string): boolean {
  try {
    return skirmishSchema.safeParse(JSON.parse(data)).success;
  } catch {
    return false;
  }
}

/** A skirmish with more or fewer than three gunboats was stored as having custom rules. */
export class NameSkirmishes1798700110000 extends ForwardMigration {
  readonly name = 'NameSkirmishes1798700110000';

  async up({ manager }: QueryRunner): Promise<void> {
    const openings = await manager.query<{ id: string; data: string }[]>(
      `SELECT m.id, e.data FROM matches m JOIN events e ON e.match_id = m.id AND e.version = 1
       WHERE m.preset = 'skirmish' AND m.custom`,
    );
    for (const { id } of openings.filter(({ data }) => opensSkirmish(data)))
      await manager.query('UPDATE matches SET custom = FALSE WHERE id = $1', [id]);
  }
}
