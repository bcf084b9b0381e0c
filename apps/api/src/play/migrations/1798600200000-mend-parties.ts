import { TableColumn, type QueryRunner } from 'typeorm';
import { ForwardMigration } from '../../ground/storage/migrations/forward-migration';

/** A name no longer needs a seat, and a seat may have had two people's names. */
const NAMES = [
  'DROP INDEX captain_names_by_player',
  `CREATE TABLE party_names (
     match_id text NOT NULL, entry integer NOT NULL, seat integer, player_id text NOT NULL,
     name text NOT NULL, PRIMARY KEY (match_id, entry))`,
  'INSERT INTO party_names SELECT match_id, seat, seat, player_id, name FROM captain_names',
  'DROP TABLE captain_names',
  'ALTER TABLE party_names RENAME TO captain_names',
  'CREATE INDEX captain_names_by_player ON captain_names (player_id)',
];

export class MendParties1798600200000 extends ForwardMigration {
  readonly name = 'MendParties1798600200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of NAMES) await runner.query(statement);
    await runner.addColumn(
      'seats',
      new TableColumn({ name: 'removed', type: 'boolean', default: false, isPrimary: true }),
    );
  }
}
