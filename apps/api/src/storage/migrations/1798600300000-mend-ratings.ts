import { ForwardMigration } from './forward-migration';

export class MendRatings1798600300000 extends ForwardMigration {
  readonly name = 'MendRatings1798600300000';

  up(): Promise<void> {
    return Promise.resolve();
  }
}
