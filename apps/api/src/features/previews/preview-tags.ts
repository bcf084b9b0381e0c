import { inLanguage, previewText, type Language } from '@battleship/words';
import { fingerprintOf } from './fingerprint';
import { element } from './markup';
import type { Preview } from './page-previews';
import { PICTURE } from './subject';
import { captionOf } from './wording';

/** The Open Graph tags of a page. `origin` makes the picture's address absolute, as chat apps need. */
export function previewTags(
  { subject, picture }: Preview,
  origin: string,
  language: Language,
  siteName: string | null,
): string {
  const { title, description } = inLanguage(language, () => captionOf(subject, siteName));
  const { language: code, region } = new Intl.Locale(language.locale).maximize();
  const properties = {
    'og:type': 'website',
    'og:locale': [code, region].filter(Boolean).join('_'),
    'og:site_name': siteName ?? inLanguage(language, () => previewText('game')),
    'og:title': title,
    'og:description': description,
    // Chat apps keep a picture for as long as they like, so one that has changed gets a new address.
    'og:image': `${origin}${picture}?lang=${language.code}&v=${fingerprintOf(subject, language, siteName)}`,
    'og:image:type': 'image/png',
    'og:image:width': PICTURE.width,
    'og:image:height': PICTURE.height,
    'og:image:alt': title,
  };
  return [
    ...Object.entries(properties).map(([property, content]) =>
      element('meta', { property, content }),
    ),
    element('meta', { name: 'twitter:card', content: 'summary_large_image' }),
  ].join('\n');
}
