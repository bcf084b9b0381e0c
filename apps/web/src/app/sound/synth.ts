/** Times are in seconds, and pitches in hertz. */
interface Envelope {
  readonly at: number;
  readonly length: number;
  readonly gain: number;
  readonly attack?: number;
  readonly from: number;
  /** Where the pitch glides to, if it does. */
  readonly to?: number;
}

/** Books a sound to start at this time. */
export type Sound = (synth: Synth, at: number) => void;

const NOISE_SECONDS = 3;
const SILENCE = 0.0001;

/** The pitch of a MIDI note: 69 is the A of 440 Hz. */
export function pitch(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** By a bare congruential generator: this runs within the first tap, which a better one held up. */
function fillWithNoise(samples: Float32Array): void {
  for (let index = 0, state = 1; index < samples.length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
}

/** Tones and filtered noise behind one volume control. Every sound in the game is made of these. */
export class Synth {
  private readonly output: GainNode;
  private readonly hiss: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.output = new GainNode(context, { gain: volume ** 2 });
    this.output.connect(context.destination);
    this.hiss = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    fillWithNoise(this.hiss.getChannelData(0));
  }

  /** From 0 to 1. It is squared, which is nearer to how loudness is heard. */
  setVolume(volume: number): void {
    this.output.gain.setTargetAtTime(volume ** 2, this.context.currentTime, 0.02);
  }

  tone(envelope: Envelope, type: OscillatorType = 'sine'): void {
    const oscillator = new OscillatorNode(this.context, { type });
    this.play(oscillator, oscillator, oscillator.frequency, envelope);
  }

  noise(envelope: Envelope, type: BiquadFilterType = 'lowpass'): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    const filter = new BiquadFilterNode(this.context, { type });
    source.connect(filter);
    this.play(source, filter, filter.frequency, envelope);
  }

  /** A struck note, with two quieter partials that die sooner. */
  bell(at: number, note: number, length: number, gain: number): void {
    for (const partial of [1, 2, 3]) {
      this.tone({
        at,
        from: pitch(note) * partial,
        length: length / partial,
        gain: gain / partial ** 2,
      });
    }
  }

  private play(
    source: AudioScheduledSourceNode,
    end: AudioNode,
    frequency: AudioParam,
    envelope: Envelope,
  ): void {
    const { at, length, gain, attack = 0.005, from, to = from } = envelope;
    frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    const shape = new GainNode(this.context, { gain: 0 });
    shape.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + attack)
      .exponentialRampToValueAtTime(SILENCE, at + length);
    end.connect(shape).connect(this.output);
    source.start(at);
    source.stop(at + length);
    source.onended = () => shape.disconnect();
  }
}
