import { languageCodes } from '@battleship/words/files';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { tagOf } from '../terminal/locale';
import type { PlayFlags } from '../terminal/run-terminal';
import { commandWith, dataOption, oneOf } from './flags';

/** As people type or paste it: with no scheme, or as the address of any of its pages. */
function serverAddress(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/$/, '');
  throw new InvalidArgumentError('It must be an address such as https://example.org.');
}

/** A language's code, alone or in a locale such as `pt-BR` or `pt_BR.UTF-8`. */
function languageTag(text: string): string {
  const [code = '', ...region] = tagOf(text.trim()).split('-');
  return [oneOf(languageCodes())(code), ...region].join('-');
}

export function playCommand(): Command {
  const options = [
    new Option('--server <url>', 'play on a server, against its AI or a person').argParser(
      serverAddress,
    ),
    new Option('--resume', 'go on with the offline match that was last left').conflicts('server'),
    new Option('--language <code>', `${languageCodes().join(', ')} (default: the locale's)`)
      .env('BATTLESHIP_LANGUAGE')
      .argParser(languageTag),
    new Option('--ascii', 'draw with plain characters only'),
    new Option('--dev', 'allow /WIN, /LOSE, /PHIT and /EHIT in offline play'),
    dataOption('where offline matches and sign-ins are kept'),
  ];
  return commandWith('play', 'play in this terminal', options).action(async (flags: PlayFlags) => {
    const { runTerminal } = await import('../terminal/run-terminal');
    await runTerminal(flags);
  });
}
