import { Injectable, signal } from '@angular/core';
import { LIMITS } from '@battleship/engine/plain';
import { SETTINGS_KEY } from '../language/chosen';
import { OFFERED } from '../language/offered';
import { Remembered } from '../remembered';
import { booleanIn, fieldsOf, listIn, numberIn, oneOf, textIn } from '../stored-values';

const VOLUMES = { min: 0, max: 100 };

export interface Preferences {
  /** `null` for the browser's. Change it through `LanguageChoice`. */
  language: string | null;
  /** `null` for each preset's own. */
  gridSize: number | null;
  soundVolume: number;
  music: boolean;
  musicVolume: number;
  muted: boolean;
  theme: 'system' | 'night' | 'chart' | 'contrast';
  pace: 'relaxed' | 'quick' | 'instant';
  oneClickFire: boolean;
  vibration: boolean;
  shortcuts: boolean;
  notify: boolean;
  muteSignals: boolean;
  hideRoomCode: boolean;
  zoom: boolean;
  seenHints: string[];
}

/** Each falls back by itself, so that one stale value does not lose the rest. */
function preferencesIn(stored: unknown): Preferences {
  const was = fieldsOf(stored);
  return {
    language: OFFERED.find(({ code }) => code === was.language)?.code ?? null,
    gridSize: Number.isInteger(was.gridSize) ? (numberIn(was.gridSize, LIMITS.size) ?? null) : null,
    soundVolume: numberIn(was.soundVolume, VOLUMES) ?? 70,
    music: booleanIn(was.music) ?? false,
    musicVolume: numberIn(was.musicVolume, VOLUMES) ?? 50,
    muted: booleanIn(was.muted) ?? false,
    theme: oneOf(['night', 'chart', 'contrast'], was.theme) ?? 'system',
    pace: oneOf(['quick', 'instant'], was.pace) ?? 'relaxed',
    oneClickFire: booleanIn(was.oneClickFire) ?? false,
    vibration: booleanIn(was.vibration) ?? true,
    shortcuts: booleanIn(was.shortcuts) ?? true,
    notify: booleanIn(was.notify) ?? true,
    muteSignals: booleanIn(was.muteSignals) ?? false,
    hideRoomCode: booleanIn(was.hideRoomCode) ?? false,
    zoom: booleanIn(was.zoom) ?? true,
    seenHints: listIn(was.seenHints, textIn) ?? [],
  };
}

const stored = new Remembered('localStorage', SETTINGS_KEY, preferencesIn);
const load = (): Preferences => stored.read() ?? preferencesIn({});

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
