import { Injectable, signal } from '@angular/core';
import { LIMITS } from '@battleship/engine/plain';
import * as z from 'zod/mini';
import { Remembered } from '../remembered';

const volume = z.number().check(z.gte(0), z.lte(100));

/** Each falls back by itself, so that one stale value does not lose the rest. */
const preferencesSchema = z.object({
  /** `null` for each preset's own. */
  gridSize: z.catch(
    z.nullable(z.int().check(z.gte(LIMITS.size.min), z.lte(LIMITS.size.max))),
    null,
  ),
  soundVolume: z.catch(volume, 70),
  music: z.catch(z.boolean(), false),
  musicVolume: z.catch(volume, 50),
  muted: z.catch(z.boolean(), false),
  theme: z.catch(z.enum(['system', 'night', 'chart', 'contrast']), 'system'),
  pace: z.catch(z.enum(['relaxed', 'quick', 'instant']), 'relaxed'),
  oneClickFire: z.catch(z.boolean(), false),
  vibration: z.catch(z.boolean(), true),
  shortcuts: z.catch(z.boolean(), true),
  notify: z.catch(z.boolean(), true),
  muteSignals: z.catch(z.boolean(), false),
  hideRoomCode: z.catch(z.boolean(), false),
  zoom: z.catch(z.boolean(), true),
  seenHints: z.catch(z.array(z.string()), []),
});

export type Preferences = z.infer<typeof preferencesSchema>;

const stored = new Remembered('localStorage', 'battleship.settings', preferencesSchema);
const load = (): Preferences => stored.read() ?? preferencesSchema.parse({});

/** The player's preferences, kept in this browser and shared by its tabs. */
@Injectable({ providedIn: 'root' })
export class Settings {
  private readonly preferences = signal(load());
  readonly current = this.preferences.asReadonly();

  constructor() {
    window.addEventListener('storage', () => this.preferences.set(load()));
  }

  change(changes: Partial<Preferences>): void {
    this.preferences.update((preferences) => ({ ...preferences, ...changes }));
    stored.write(this.preferences());
  }
}
