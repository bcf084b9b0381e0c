import { ForwardMigration } from './forward-migration';

export class MendAccounts1798600100000 extends ForwardMigration {
  readonly name = 'MendAccounts1798600100000';

  up(): Promise<void> {
    return Promise.resolve();
  }
}
