import { languageOf } from './locale';

const chosen = (env, asked?, more = {}) => languageOf({ env, isPiped: false, ...more }, asked);

it.each([
  [{}, 'en'],
  [{ LANG: 'pt_BR.UTF-8' }, 'pt'],
  [{ LANG: 'de_DE.utf8@euro', LC_ALL: '' }, 'de'],
  [{ LANG: 'ja_JP.UTF-8' }, 'en'],
  [{ LANG: 'de_DE.UTF-8', LC_MESSAGES: 'fr_FR.UTF-8' }, 'fr'],
  [{ LC_MESSAGES: 'fr_FR.UTF-8', LC_ALL: 'ru_RU.UTF-8' }, 'ru'],
  [{ LC_ALL: 'de_DE.UTF-8', LANGUAGE: 'gl:es:en' }, 'es'],
  [{ LANG: 'C.UTF-8', LANGUAGE: 'es' }, 'en'],
  [{ LANG: 'de_DE.UTF-8', LC_ALL: 'POSIX' }, 'en'],
  [{ LANG: 'de_DE.UTF-8', LC_CTYPE: 'C' }, 'en'],
  [{ LANG: 'ru_RU.KOI8-R' }, 'en'],
])('reads %j as %s', (env, code) => expect(chosen(env).code).toBe(code));

it('goes by the system on Windows', () => {
  expect(chosen({}, undefined, { windowsLocale: 'ru-RU' }).code).toBe('ru');
});

it('gives a script English, unless it asks for another language', () => {
  expect(chosen({ LANG: 'ru_RU.UTF-8' }, undefined, { isPiped: true }).code).toBe('en');
  expect(chosen({ LANG: 'ru_RU.UTF-8' }, 'ru', { isPiped: true }).code).toBe('ru');
  expect(chosen({}, undefined, { windowsLocale: 'ru-RU', isPiped: true }).code).toBe('en');
});

it('puts a language that is asked for first, unless the terminal says that it cannot show it', () => {
  expect(chosen({ LANG: 'es_MX.UTF-8' }, 'es').readerLocale).toBe('es-MX');
  expect(chosen({ LANG: 'de_DE.UTF-8' }, 'en').code).toBe('en');
  expect(chosen({ LANG: 'C' }, 'ru').code).toBe('ru');
  expect(() => chosen({ LANG: 'ru_RU.KOI8-R' }, 'ru')).toThrow('needs a UTF-8 locale');
});
