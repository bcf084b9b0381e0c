/** A double tap takes about 300 ms, and reading a new control and choosing it longer than this. */
const WINDOW_MS = 600;
/** How far from the first tap the second may land. */
const REACH_PX = 32;
const CONTROL_SELECTOR =
  'button, a[href], label, input, select, summary, [role="button"], [role="menuitem"], .cdk-overlay-backdrop';

interface Control {
  readonly element: Element;
  readonly label: string | null;
}

/** Squares and ships are tapped in quick succession on purpose, so nothing on a board is a control. */
function controlAt(x: number, y: number, shield: Element): Control | null {
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  const element = top?.closest('bs-board') ? null : top?.closest(CONTROL_SELECTOR);
  return element
    ? { element, label: element.getAttribute('aria-label') ?? element.textContent }
    : null;
}

function makeShield(): HTMLElement {
  const shield = document.createElement('div');
  shield.dataset['testid'] = 'tap-shield';
  shield.style.cssText = `position: fixed; z-index: 2147483647; inset: auto; margin: 0; padding: 0;
    width: ${2 * REACH_PX}px; height: ${2 * REACH_PX}px; border: 0; background: none;
    touch-action: manipulation; -webkit-tap-highlight-color: transparent`;
  // Otherwise it would take the focus from a dialog that has just opened.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  return shield;
}

/**
 * The second half of a double tap must not press what the first has just put under the finger. For a
 * moment after each tap or click, any other control at that spot, or the same one with another label,
 * is covered by an invisible shield. Keyboards are not affected. Call it once for a document.
 */
export function ignoreSecondTaps(): void {
  const shield = makeShield();
  let stop = (): void => undefined;

  /** A busy phone can take the shield down before it gets round to a tap that was made in time. */
  let isLateSecond: (tap: MouseEvent) => boolean = () => false;

  const watch = ({ clientX: x, clientY: y, timeStamp }: MouseEvent): void => {
    const tapped = controlAt(x, y, shield);
    const hasChanged = (): boolean => {
      const found = controlAt(x, y, shield);
      return found !== null && (found.element !== tapped?.element || found.label !== tapped.label);
    };
    const look = (): void => {
      if (!hasChanged() || document.elementFromPoint(x, y) === shield) return;
      Object.assign(shield.style, { left: `${x - REACH_PX}px`, top: `${y - REACH_PX}px` });
      // Outside the body, so that the observer does not see it.
      document.documentElement.append(shield);
      // Dialogs are in the top layer, where the last to be shown is uppermost.
      if (typeof shield.showPopover !== 'function') return;
      shield.popover = 'manual';
      shield.showPopover();
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    isLateSecond = () => false;
    const timer = setTimeout(() => {
      stop();
      isLateSecond = (tap) =>
        tap.timeStamp - timeStamp < WINDOW_MS &&
        Math.max(Math.abs(tap.clientX - x), Math.abs(tap.clientY - y)) <= REACH_PX &&
        hasChanged();
    }, WINDOW_MS);
    stop = () => {
      clearTimeout(timer);
      observer.disconnect();
      shield.remove();
    };
  };

  window.addEventListener(
    'click',
    (event) => {
      if (event.target === shield || (event.detail > 0 && isLateSecond(event))) {
        event.stopPropagation();
        event.preventDefault();
      } else if (event.detail > 0) {
        stop();
        watch(event);
      }
    },
    { capture: true },
  );
}
