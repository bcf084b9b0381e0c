import { pitch, type Sound } from './synth';
import { WEAPON_EFFECTS } from './weapon-effects';

const blast: Sound = (synth, at) => {
  synth.noise({ at, length: 0.9, gain: 0.32, from: 3200, to: 120 });
  synth.tone({ at, length: 0.6, gain: 0.26, from: 120, to: 38 });
  synth.noise({ at: at + 0.09, length: 0.25, gain: 0.12, from: 1800, to: 700 }, 'bandpass');
};

/** Each step is a chord of MIDI notes and how long it lasts. */
function fanfare(steps: readonly (readonly [notes: readonly number[], seconds: number])[]): Sound {
  return (synth, start) => {
    let at = start;
    for (const [notes, seconds] of steps) {
      for (const note of notes) {
        const gain = 0.22 / Math.sqrt(notes.length);
        synth.tone(
          { at, length: seconds * 2 + 0.3, gain, attack: 0.03, from: pitch(note) },
          'triangle',
        );
      }
      at += seconds;
    }
  };
}

export const EFFECTS = {
  place: (synth, at) => {
    synth.tone({ at, length: 0.18, gain: 0.3, from: 260, to: 130 });
    synth.noise({ at, length: 0.3, gain: 0.12, attack: 0.02, from: 1100, to: 500 }, 'bandpass');
  },
  ripple: (synth, at) => synth.tone({ at, length: 0.14, gain: 0.2, from: 380, to: 760 }),
  fire: (synth, at) => {
    synth.noise({ at, length: 0.28, gain: 0.24, from: 1600, to: 150 });
    synth.tone({ at, length: 0.25, gain: 0.26, from: 170, to: 50 });
  },
  splash: (synth, at) => {
    synth.tone({ at, length: 0.14, gain: 0.14, from: 280, to: 720 });
    synth.noise(
      { at: at + 0.03, length: 0.8, gain: 0.26, attack: 0.05, from: 2600, to: 700 },
      'bandpass',
    );
  },
  hit: blast,
  sinking: (synth, at) => {
    blast(synth, at);
    synth.tone(
      { at: at + 0.2, length: 2, gain: 0.16, attack: 0.25, from: 190, to: 55 },
      'triangle',
    );
    [420, 330, 510, 370, 290, 450].forEach((from, index) =>
      synth.tone({ at: at + 0.55 + index * 0.12, length: 0.12, gain: 0.07, from, to: from * 1.9 }),
    );
  },
  turn: (synth, at) => synth.bell(at, 81, 0.9, 0.11),
  victory: fanfare([
    [[62], 0.15],
    [[66], 0.15],
    [[69], 0.15],
    [[66, 74], 0.36],
    [[69], 0.15],
    [[62, 69, 74, 78], 1.1],
  ]),
  defeat: fanfare([
    [[62, 69], 0.42],
    [[58, 67], 0.42],
    [[57, 64], 0.42],
    [[50, 57, 65], 1.2],
  ]),
  ...WEAPON_EFFECTS,
} as const satisfies Record<string, Sound>;

export type Effect = keyof typeof EFFECTS;
