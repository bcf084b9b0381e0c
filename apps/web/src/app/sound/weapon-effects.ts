import type { Sound } from './synth';

const PING_HZ = 1240;

/** Each weapon on its way, for about as long as its motion. What it finds is heard after it. */
export const WEAPON_EFFECTS = {
  /** A breech closing. */
  arm: (synth, at) => {
    synth.noise({ at, length: 0.06, gain: 0.3, from: 2400, to: 1600 }, 'bandpass');
    synth.tone({ at: at + 0.06, length: 0.14, gain: 0.24, from: 320, to: 170 }, 'triangle');
  },
  /** Two engines, a little out of step, and the whistle of falling bombs. */
  airstrike: (synth, at) => {
    for (const from of [96, 101])
      synth.tone({ at, length: 1.3, gain: 0.07, attack: 0.25, from, to: from * 0.7 }, 'sawtooth');
    synth.tone({ at, length: 0.75, gain: 0.09, attack: 0.3, from: 2100, to: 620 });
  },
  /** A broadside, gun after gun. */
  barrage: (synth, start) =>
    [150, 120, 165, 110, 135].forEach((from, gun) => {
      const at = start + gun * 0.065;
      synth.noise({ at, length: 0.3, gain: 0.2, from: 1500, to: 130 });
      synth.tone({ at, length: 0.28, gain: 0.19, from, to: 42 });
    }),
  /** Compressed air, and a screw that gathers speed. */
  torpedo: (synth, at) => {
    synth.noise({ at, length: 0.35, gain: 0.13, from: 5200, to: 1800 }, 'highpass');
    synth.tone({ at, length: 0.16, gain: 0.22, from: 130, to: 70 });
    for (let beat = 0; beat < 8; beat++) {
      const from = 190 + beat * 28;
      synth.tone({ at: at + 0.1 + beat * 0.05, length: 0.09, gain: 0.11, from, to: from * 1.5 });
    }
  },
  /** A fighter's dive, and its guns. */
  strafe: (synth, start) => {
    synth.noise(
      { at: start, length: 0.9, gain: 0.16, attack: 0.2, from: 2200, to: 500 },
      'bandpass',
    );
    for (let round = 0; round < 8; round++) {
      const at = start + 0.08 + round * 0.042;
      synth.noise({ at, length: 0.05, gain: 0.24, from: 3400, to: 900 });
      synth.tone({ at, length: 0.05, gain: 0.1, from: 240, to: 110 }, 'square');
    }
  },
  sonar: (synth, at) => {
    synth.tone({ at, length: 1.6, gain: 0.2, from: PING_HZ, to: PING_HZ * 0.985 });
    synth.tone({ at: at + 0.03, length: 1.2, gain: 0.05, from: PING_HZ * 1.006 });
  },
  /** Sonar's answer from a ship. Empty water gives none. */
  echo: (synth, at) => {
    for (const after of [0, 0.16])
      synth.tone({ at: at + after, length: 0.6, gain: 0.16, from: PING_HZ * 1.335 });
  },
} as const satisfies Record<string, Sound>;
