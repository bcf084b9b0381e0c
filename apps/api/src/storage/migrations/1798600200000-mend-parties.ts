import { ForwardMigration } from './forward-migration';

export class MendParties1798600200000 extends ForwardMigration {
  readonly name = 'MendParties1798600200000';

  up(): Promise<void> {
    return Promise.resolve();
  }
}
