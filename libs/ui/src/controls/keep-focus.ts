const isOverlaid = (element: HTMLElement): boolean => element.closest('.cdk-overlay-pane') !== null;

/** A container can hold the focus too, for as long as it is lent a tab index. */
function takesFocus(element: HTMLElement): boolean {
  const isLent = element.tabIndex < 0 && !element.hasAttribute('tabindex');
  const takeBack = (): void => {
    element.removeAttribute('tabindex');
    element.classList.remove('holds-focus');
  };
  if (isLent) {
    element.tabIndex = -1;
    element.classList.add('holds-focus');
  }
  element.focus({ preventScroll: true });
  const hasFocus = document.activeElement === element;
  if (isLent && hasFocus) element.addEventListener('blur', takeBack, { once: true });
  else if (isLent) takeBack();
  return hasFocus;
}

/**
 * A browser drops the focus when the control that has it is removed, and a screen reader then starts
 * again from the top. This gives it to the nearest thing round that control which is still there, or
 * round whatever opened its dialog or menu. Call it once for a document.
 */
export function keepFocus(): void {
  /** Each is a focused element, and then its ancestors. */
  let latest: HTMLElement[] = [];
  let onPage: HTMLElement[] = [];
  document.addEventListener('focusin', (event) => {
    latest = event.composedPath().filter((target) => target instanceof HTMLElement);
    // Copying from a dialog focuses a scratch field on the page, which is not what opened it.
    const isBehindDialog = document.querySelector('[role="dialog"]') !== null;
    if (!isBehindDialog && !latest.some(isOverlaid)) onPage = latest;
  });
  new MutationObserver(() => {
    if (latest[0]?.isConnected !== false || document.activeElement !== document.body) return;
    [...latest.filter(isOverlaid), ...onPage].some(takesFocus);
  }).observe(document.body, { childList: true, subtree: true });
}
