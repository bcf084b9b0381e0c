/** Changes the browser's own language, which an open page follows unless Settings names one. */
export async function switchLanguage(page, locale) {
  await page.evaluate((locale) => {
    Object.defineProperty(navigator, 'languages', { value: [locale], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, locale);
  const code = new Intl.Locale(locale).language;
  // This looks at every frame, where an assertion would look a few times a second.
  await page.waitForFunction((code) => document.documentElement.lang === code, code);
}
