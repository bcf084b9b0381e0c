import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { LobbyController } from './lobby.controller';
import { SharedLobby } from './shared-lobby';

@Module({ imports: [PlayModule], controllers: [LobbyController], providers: [SharedLobby] })
class LobbyModule {}

export const LOBBY: Feature = { module: LobbyModule };
