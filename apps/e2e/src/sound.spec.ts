import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';

const contents = `export * from './effects'; export * from './music'; export * from './synth';`;
const stdin = { contents, resolveDir: join(__dirname, '../../web/src/app/sound') };
const [{ text: script }] = buildSync({
  stdin,
  bundle: true,
  write: false,
  globalName: 'sound',
}).outputFiles;

/** The peak and the loudest tenth of a second of a sound, rendered by the browser with no speaker. */
function measure(page, name, volume) {
  return page.evaluate(
    async ([name, volume]) => {
      const { EFFECTS, Synth, playBar, BAR_SECONDS } = window.sound;
      const rate = 22_050;
      const context = new OfflineAudioContext(
        1,
        rate * (name === 'music' ? 9 * BAR_SECONDS : 4),
        rate,
      );
      const synth = new Synth(context, volume);
      // The second verse has every voice.
      if (name === 'music')
        for (let bar = 0; bar < 8; bar++) playBar(synth, 8 + bar, bar * BAR_SECONDS);
      else for (const [effect, at] of name) EFFECTS[effect](synth, at);
      const samples = (await context.startRendering()).getChannelData(0);
      let [peak, loudness] = [0, 0];
      for (let start = 0; start < samples.length; start += rate / 10) {
        const slice = samples.subarray(start, start + rate / 10);
        peak = slice.reduce((most, sample) => Math.max(most, Math.abs(sample)), peak);
        loudness = Math.max(
          loudness,
          Math.sqrt(slice.reduce((sum, sample) => sum + sample ** 2, 0) / slice.length),
        );
      }
      return { peak, loudness };
    },
    [name, volume],
  );
}

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

test('every sound is audible, unclipped, and silent at volume zero', async ({ page }) => {
  const effects = await page.evaluate(() => Object.keys(window.sound.EFFECTS));
  expect(effects).toEqual([
    'place',
    'ripple',
    'fire',
    'splash',
    'hit',
    'sinking',
    'turn',
    'victory',
    'defeat',
    'arm',
    'airstrike',
    'barrage',
    'torpedo',
    'strafe',
    'sonar',
    'echo',
  ]);
  for (const sound of ['music', ...effects.map((effect) => [[effect, 0]])]) {
    const { peak, loudness } = await measure(page, sound, 1);
    expect(loudness, `${sound}`).toBeGreaterThan(0.015);
    expect(peak, `${sound}`).toBeLessThan(0.7);
    expect(await measure(page, sound, 0), `${sound}`).toEqual({ peak: 0, loudness: 0 });
  }
});

test('the last shot of a match does not clip over the music, at full volume', async ({ page }) => {
  const finale = await measure(
    page,
    [
      ['fire', 0],
      ['sinking', 0.12],
      ['victory', 0.55],
    ],
    1,
  );
  const music = await measure(page, 'music', 1);
  expect(finale.peak + music.peak).toBeLessThan(1);
  for (const weapon of ['airstrike', 'barrage', 'torpedo', 'strafe']) {
    const strike = await measure(
      page,
      [
        [weapon, 0],
        ['sinking', 0.4],
      ],
      1,
    );
    expect(strike.peak + music.peak, weapon).toBeLessThan(1);
  }
});
