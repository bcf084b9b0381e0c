import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { Backups } from './backups';

@Module({ providers: [Backups], exports: [Backups] })
export class BackupsModule {}

export const BACKUPS: Feature = { module: BackupsModule };
