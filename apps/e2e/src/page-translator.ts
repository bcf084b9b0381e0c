/**
 * Runs in the page, and does to it what Chrome's translator does, now and whenever it changes: joins
 * neighbouring texts, drops empty ones, and swaps each for two `<font>` elements. Its language is English
 * in capitals, with the words that stand before an element moved behind it.
 */
export function translatePage() {
  const translate = () => {
    document.body.normalize();
    for (const element of document.body.querySelectorAll('*')) {
      if (!element.translate || element.closest('font, script, style, noscript, textarea'))
        continue;
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        const outer = document.createElement('font');
        outer.appendChild(document.createElement('font')).append(text.data.toUpperCase());
        (text.nextElementSibling ?? text).after(outer);
        text.remove();
        document.body.dataset.translated = String(
          Number(document.body.dataset.translated ?? 0) + 1,
        );
      }
    }
    observer.takeRecords();
  };
  const observer = new MutationObserver(() => setTimeout(translate));
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  translate();
}
