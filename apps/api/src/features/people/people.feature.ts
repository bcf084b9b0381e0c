import type { Feature } from '../../play/feature';
import { CreatePeople1798800100000 } from './migrations/1798800100000-create-people';
import { BlockRow, FollowRow, PrivacyRow } from './people.entity';

export const PEOPLE: Feature = {
  entities: [FollowRow, BlockRow, PrivacyRow],
  migrations: [CreatePeople1798800100000],
};
