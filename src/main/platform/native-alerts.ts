import { Notification } from 'electron';
import type { Alert } from '@/shared/bridge/events';

const MAX_KEPT = 50;

/** A notification that is garbage-collected loses its click, even while it waits in the system's list. */
const kept: Notification[] = [];

/** Linux daemons read the body as markup. */
function asPlainText(text: string): string {
  if (process.platform !== 'linux') return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function showNativeAlert({ title, body }: Alert, onClick: () => void): void {
  if (!Notification.isSupported()) return;
  const notification = new Notification({ title, body: asPlainText(body) });
  notification.on('click', onClick);
  kept.push(notification);
  if (kept.length > MAX_KEPT) kept.shift();
  notification.show();
}
