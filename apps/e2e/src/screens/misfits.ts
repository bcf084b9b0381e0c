/** These run in the page, so each holds all that it uses. */

/** What scrolls sideways, and each text that is cut off or spills out of its button. */
export function misfits() {
  const SLACK = 1.5;
  const found = new Set();
  const describe = (element) =>
    element.localName + [...element.classList].map((name) => `.${name}`).join('');
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) found.add('The page scrolls sideways');

  // A zoomed board, a terminal and a marked box, such as a wide table's, are meant to be panned.
  const PANNED = 'bs-board.zoomed, .xterm, [data-scrolls-sideways], input, textarea';
  for (const element of document.body.querySelectorAll('*')) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1 && !element.closest(PANNED))
      found.add(`${describe(element)} scrolls sideways`);
  }

  const faultOf = (text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const own = range.getBoundingClientRect();
    if (own.width === 0) return null;
    // A font's box is taller than its letters.
    const spare = 0.25 * parseFloat(getComputedStyle(text.parentElement).fontSize);
    let [left, right, top, bottom] = [own.left, own.right, own.top + spare, own.bottom - spare];
    for (let around = text.parentElement; around !== root; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.display === 'contents') continue;
      const box = around.getBoundingClientRect();
      const isWider = left < box.left - SLACK || right > box.right + SLACK;
      const isTaller = top < box.top - SLACK || bottom > box.bottom + SLACK;
      const clips = (overflow) => style.display !== 'inline' && /hidden|clip/.test(overflow);
      if (clips(style.overflowX) && box.width <= 1 && style.position === 'absolute') return null;
      if (isWider && clips(style.overflowX)) {
        // A name alone may end in an ellipsis, if enough is left to know it by.
        const isName = style.textOverflow === 'ellipsis' && text.parentElement.closest('bdi');
        if (!isName || box.right - left < 10 * spare) return `is cut off by ${describe(around)}`;
      } else if (isWider && around.matches('button, .button')) return 'spills out of its button';
      if (isTaller && clips(style.overflowY)) return `is cut short by ${describe(around)}`;
      if (style.overflowX !== 'visible') [left, right] = [box.left, box.right];
      if (style.overflowY !== 'visible') [top, bottom] = [box.top, box.bottom];
      if (style.position === 'fixed') break;
    }
    return left < -SLACK || right > root.clientWidth + SLACK ? 'runs off the side' : null;
  };
  const UNSEEN = '.visually-hidden, .cdk-visually-hidden, .xterm, option, textarea, title';
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [words, holder] = [text.textContent.trim(), text.parentElement];
    if (!words || holder.closest(UNSEEN) || !holder.checkVisibility({ visibilityProperty: true }))
      continue;
    const fault = faultOf(text);
    if (fault) found.add(`"${words.slice(0, 40)}" ${fault}`);
  }
  return [...found];
}

/** Why a finger could not press this without scrolling, if it could not. */
export function outOfReach(button) {
  if (!button.isConnected) return ['The main button has gone'];
  for (let around = button.parentElement; around; around = around.parentElement)
    around.scrollTo(0, 0);
  const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
    return ['The main button is off the screen'];
  if (Math.min(width, height) < 36) return ['The main button is too small'];
  const isHit = (y) => button.contains(document.elementFromPoint(left + width / 2, y));
  return [top + 4, bottom - 4].every(isHit) ? [] : ['The main button is covered'];
}

/** The page, and each box sized by the screen, if what is in it is taller than it is. */
export function overflows() {
  const boxes = [...document.querySelectorAll('main *')].filter(
    (box) => getComputedStyle(box).containerType === 'size' && !box.ariaHidden,
  );
  return [document.documentElement, document.querySelector('main'), ...boxes]
    .filter((box) => box.scrollHeight > box.clientHeight + 1)
    .map((box) => `${box.localName}.${box.className} is too tall`);
}
