import { pick, seededRandom } from '@battleship/engine/plain';
import { pitch, type Synth } from './synth';

/** A slow six-eight, like a boat at anchor. */
const BEAT_SECONDS = 0.7;
export const BAR_SECONDS = 6 * BEAT_SECONDS;
const BARS_IN_VERSE = 8;

/** Chords of D major as MIDI notes, bass first. */
const D = [50, 57, 62, 66];
const Em = [52, 59, 64, 67];
const G = [43, 55, 62, 67];
const A = [45, 57, 61, 64];
const Bm = [47, 54, 62, 66];

const PROGRESSIONS = [
  [D, D, G, D, Bm, G, A, D],
  [Bm, G, D, A, Bm, G, Em, A],
  [G, D, Em, Bm, G, D, A, D],
  [D, A, Bm, G, D, Em, G, A],
];
/** The beats on which the melody sounds. */
const RHYTHMS = [[0, 3], [0, 2, 3], [0, 3, 5], [0, 2, 3, 5], [0, 1, 2, 3], [0]];
/** The pentatonic scale, which sits well on all these chords. */
const SCALE = [69, 71, 74, 76, 78, 81, 83];

/** The melody starts on a note of the chord, and moves by step. */
function playMelody(
  synth: Synth,
  at: number,
  chord: readonly number[],
  seed: number,
  isLast: boolean,
): void {
  const random = seededRandom(seed);
  const inChord = SCALE.filter((note) => chord.some((tone) => (note - tone) % 12 === 0));
  let degree = SCALE.indexOf(pick(random, inChord));
  for (const beat of isLast ? [0] : pick(random, RHYTHMS)) {
    synth.bell(at + beat * BEAT_SECONDS, SCALE[degree] ?? 74, 3.5, beat === 0 ? 0.13 : 0.09);
    degree += degree === 0 || (degree < SCALE.length - 1 && random() < 0.45) ? 1 : -1;
  }
}

/**
 * One bar of an endless piece. Each verse has a new tune, whose second half answers its first. The
 * accompaniment comes and goes, and every fifth verse rests, so that it does not tire the ear.
 */
export function playBar(synth: Synth, bar: number, at: number): void {
  const verse = Math.floor(bar / BARS_IN_VERSE);
  const place = bar % BARS_IN_VERSE;
  const chord = pick(seededRandom(verse), PROGRESSIONS)[place] ?? D;

  for (const note of chord) {
    synth.tone(
      { at, length: BAR_SECONDS * 2.2, gain: 0.06, attack: 1.4, from: pitch(note) },
      'triangle',
    );
  }
  if (place % 2 === 0) {
    synth.noise({ at, length: BAR_SECONDS * 3, gain: 0.07, attack: 3, from: 900, to: 250 });
  }
  if (verse % 3 !== 0) {
    [0, 1, 2, 3, 2, 1].forEach((tone, beat) =>
      synth.bell(at + beat * BEAT_SECONDS, chord[tone] ?? 62, 2.2, 0.05),
    );
  }
  if (verse % 5 !== 4)
    playMelody(synth, at, chord, verse * 4 + (place % 4), place === BARS_IN_VERSE - 1);
}
