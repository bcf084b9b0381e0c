// Runs before the app, in the JavaScript of 2009, so that a browser too old for the app can say so.
(function () {
  var supports = window.CSS && CSS.supports;
  var isRecent =
    supports &&
    CSS.supports('container-type: size') &&
    CSS.supports('color: color-mix(in srgb, red, blue)') &&
    CSS.supports('selector(:has(a))') &&
    'toSorted' in Array.prototype &&
    'timeout' in AbortSignal &&
    'Segmenter' in window.Intl;
  if (isRecent) return;
  var notice = document.createElement('p');
  notice.setAttribute('role', 'alert');
  notice.lang = 'en';
  notice.style.cssText = 'margin: 2em; font: 1.5em / 1.4 sans-serif';
  notice.textContent =
    'This browser is too old to run Battleship. Update it, or use another device: ' +
    'Chrome 111, Safari 16.4, Firefox 125 and later all work.';
  document.body.insertBefore(notice, document.body.firstChild);
  document.getElementsByTagName('bs-app')[0].style.display = 'none';
})();
