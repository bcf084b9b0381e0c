import type { Layout } from '@battleship/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The one secret from which this installation's daily fleets follow, in base64url. */
@Entity('hunt_secret')
export class HuntSecretRow {
  @PrimaryColumn('integer') id!: number;
  @Column('text') secret!: string;
}

/** A date's fleet. It is stored when first needed, so that no later way of dealing or aiming changes a day. */
@Entity('hunt_fleets')
export class HuntFleetRow {
  @PrimaryColumn('text') date!: string;
  @Column('simple-json') layout!: Layout;
  @Column('integer', { name: 'admiral_shots' }) admiralShots!: number;
}
