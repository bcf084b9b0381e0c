import type { Impact } from '@battleship/engine';
import { shellFlightMs } from '@battleship/ui';
import { SOUND_OF } from '../../match/sound-and-vibration';
import type { Sound } from '../../sound/sound';

/** The gun, and then the shell as it is seen to land. */
export function soundShot(sound: Sound, impact: Impact | undefined): void {
  if (!impact) return;
  sound.play('fire');
  sound.play(SOUND_OF[impact.result], shellFlightMs() / 1000);
}
