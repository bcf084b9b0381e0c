import { IsNull } from 'typeorm';
import type { Tables } from '../ground/storage/schema';
import { MendAccounts1798600100000 } from './migrations/1798600100000-mend-accounts';
import { AddFlags1798700000000 } from './migrations/1798700000000-add-flags';
import { AddBotOwners1798800000000 } from './migrations/1798800000000-add-bot-owners';
import { PastNameRow } from './names/past-name.entity';
import { pastNamesOf } from './names/rename-player';
import type { PlayerDataKeeper } from './players/player-data';
import { PlayerRow } from './players/player.entity';
import { SessionRow } from './sessions/session.entity';

export const IDENTITY: Tables & { readonly playerData: PlayerDataKeeper } = {
  entities: [PlayerRow, SessionRow, PastNameRow],
  migrations: [MendAccounts1798600100000, AddFlags1798700000000, AddBotOwners1798800000000],
  playerData: {
    async merge(manager, from, to) {
      await manager.update(PastNameRow, { playerId: from }, { playerId: to });
      // An account that has chosen no flag takes the one that its guest chose.
      const { flag } = await manager.findOneByOrFail(PlayerRow, { id: from });
      if (flag) await manager.update(PlayerRow, { id: to, flag: IsNull() }, { flag });
    },
    erase: (manager, playerId) => manager.delete(PastNameRow, { playerId }),
    export: async (manager, playerId) => ({ pastNames: await pastNamesOf(manager, playerId) }),
  },
};
