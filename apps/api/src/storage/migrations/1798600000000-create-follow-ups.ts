import { ForwardMigration } from './forward-migration';

export class CreateFollowUps1798600000000 extends ForwardMigration {
  readonly name = 'CreateFollowUps1798600000000';

  up(): Promise<void> {
    return Promise.resolve();
  }
}
