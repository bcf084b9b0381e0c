import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One setting, as an admin last saved it. Without a row it has its default. */
@Entity('site_settings')
export class SiteSettingRow {
  @PrimaryColumn('text') name!: string;
  /** As JSON. */
  @Column('text') value!: string;
  /** The number of the save that wrote it, among those of all the settings. */
  @Column('integer') revision!: number;
}
