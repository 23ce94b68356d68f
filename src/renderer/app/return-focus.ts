const openDialogs = new WeakSet<Element>();
let lastFocused: HTMLElement | null = null;

const isFocusLost = (): boolean => document.activeElement === document.body;

function returnWhenGone(dialog: Element, opener: HTMLElement | null): void {
  const observer = new MutationObserver(() => {
    if (dialog.isConnected) return;
    observer.disconnect();
    // The screen takes it when the button has gone too, as when an order moves on.
    for (const heir of [opener, document.querySelector<HTMLElement>('main > [tabindex]')])
      if (isFocusLost()) heir?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

/** Mantine returns the focus only from a dialog that stays mounted, and most of ours close by unmounting. */
export function returnFocusFromDialogs(): void {
  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const dialog = target.closest('[aria-modal=true]');
    if (dialog && !openDialogs.has(dialog)) {
      openDialogs.add(dialog);
      returnWhenGone(dialog, lastFocused);
    }
    lastFocused = target;
  });
}
