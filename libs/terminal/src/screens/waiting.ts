import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { emphasised, line, toned, type Piece } from '../draw/line';
import type { SeatedMatch } from '../sources/seated-match';
import { clockTick, timeLeftInFull } from './clock';
import { panel, unlessQuit } from './panel';

function whatIsAwaited(seated: SeatedMatch): { title: string; body: Piece[] } {
  if (seated.log.match.phase === 'placement') {
    const body = [t('waiting.placing', { name: seated.rivalName })];
    return { title: t('waiting.ready'), body };
  }
  const invitation = seated.source.invitation?.();
  if (seated.log.version === 0 || !invitation)
    return { title: t('waiting.standBy'), body: [t('waiting.opening')] };
  const body = [
    emphasised('good', t.rich('waiting.invite', { code: invitation.code })),
    toned('heading', invitation.link),
  ];
  return { title: t('waiting.forRival'), body };
}

/** Waits for the match to change, and says whether the player is still willing to. */
export async function waitForChange(display: Display, seated: SeatedMatch): Promise<boolean> {
  const view: View = (glyphs, width) => {
    const { title, body } = whatIsAwaited(seated);
    const status = seated.trouble || timeLeftInFull(seated);
    const announcement = seated.source.announcement?.();
    const rows = [
      ...body,
      line(),
      ...(status ? [toned('wreck', status)] : []),
      ...(announcement ? [toned('strong', announcement)] : []),
    ];
    const keys = [t('key.leaveOpen'), t('key.back')];
    return panel(glyphs, width, title, () => rows, keys);
  };
  return unlessQuit(await display.idle(view, clockTick(seated)))?.name !== 'escape';
}
