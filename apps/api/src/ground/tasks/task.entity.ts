import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** Work that is still to be done, by any server, from a time on. */
@Entity('tasks')
export class TaskRow {
  @PrimaryColumn('text') kind!: string;
  /** The id of what it is about. */
  @PrimaryColumn('text') subject!: string;
  /** JSON, in a shape that its kind knows. */
  @Column('text') data!: string;
  @Column({ ...TIME, name: 'due_at' }) dueAt!: number;
  /** New whenever the row is written, so that a run cannot undo what was scheduled during it. */
  @Column('text') revision!: string;
  @Column('integer') failures!: number;
}
