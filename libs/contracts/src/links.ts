// A link picks things up on its way: the full stop of its sentence, a bracket, a tracking parameter.

/** Reads the escapes that can be read, and leaves a stray `%` as it is. */
function unescaped(text: string): string {
  return text.replace(/(%[\dA-F]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** A page's address, from its path on, without whatever has stuck to it. */
export function tidyAddress(address: string): string {
  const [, path = '', query = '', fragment = ''] =
    /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(address) ?? [];
  const page = (/^[\p{L}\p{N}/ _-]*/u.exec(unescaped(path))?.[0] ?? '')
    // A phone's keyboard may capitalise a typed address, and the words after a code are not part of it.
    .replace(/^\/[a-z]+/i, (first) => first.toLowerCase())
    .replace(/^(\/(?:join|room)\/\w{4,6}) \w{3}.*/, '$1');
  // Staff search for any text. Every other parameter of ours is a word or a number.
  const parameters = query
    .slice(1)
    .split(/[&?]/)
    .flatMap((pair) =>
      /^q=([^%]|%[\dA-F]{2})*$/i.test(pair) ? pair : (/^\w+=[\w-]+/.exec(pair) ?? []),
    );
  return [
    encodeURI(page.replace(/[/ _-]+$/, '')) || '/',
    parameters.length > 0 ? `?${parameters.join('&')}` : '',
    /^#[\w-]+/.exec(fragment)?.[0] ?? '',
  ].join('');
}

/** The language that a shared link asks its preview to be in, or nothing. */
export function languageInLink(address: string): string {
  return /[?&]lang=([\w-]+)/.exec(address)?.[1] ?? '';
}

// A server's own path may have a part such as `/room/` too, so a link's page is its last two parts.

/** The room code in what somebody has typed or pasted: the code, its link, or a message with that. */
export function roomCodeIn(text: string): string {
  const plain = unescaped(text).normalize('NFKC');
  const linked = /(?:^|\/)(?:join|room)\/([\p{L}\p{N}]+)(?![\w.~-]*\/[\w~])/iu.exec(plain)?.[1];
  return (linked ?? plain.replace(/[?#&].*/s, '')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The address of the match or replay that some pasted text links to, if it does. */
export function matchPageIn(text: string): string | undefined {
  return /\/(?:match|replay)\/[a-z\d]+(?![\w.~-]*\/[\w~])/.exec(unescaped(text))?.[0];
}

/** The token of a reset or set-up link has 43 characters, and may itself end in a hyphen. */
export function linkTokenIn(text: string): string {
  return /(?:^|#)([\w-]{43})/.exec(text.trim())?.[1] ?? text;
}
