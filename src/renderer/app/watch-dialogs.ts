import { isDialogOpen } from './shell/commands';

const openDialogs = new WeakSet<Element>();
let lastFocused: HTMLElement | null = null;

const isFocusLost = (): boolean => document.activeElement === document.body;

/** For the style sheets. With `:has()` they would restyle much of the page whenever anything is added to it. */
function markPage(): void {
  document.documentElement.toggleAttribute('data-has-dialog', isDialogOpen());
}

function returnWhenGone(dialog: Element, opener: HTMLElement | null): void {
  const observer = new MutationObserver(() => {
    if (dialog.isConnected) return;
    observer.disconnect();
    markPage();
    // The screen takes it when the button has gone too, as when an order moves on.
    for (const heir of [opener, document.querySelector<HTMLElement>('main > [tabindex]')])
      if (isFocusLost()) heir?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

/** Mantine returns the focus only from a dialog that stays mounted, and most of ours close by unmounting. */
export function watchDialogs(): void {
  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const dialog = target.closest('[aria-modal=true]');
    if (dialog && !openDialogs.has(dialog)) {
      openDialogs.add(dialog);
      markPage();
      returnWhenGone(dialog, lastFocused);
    }
    lastFocused = target;
  });
}
