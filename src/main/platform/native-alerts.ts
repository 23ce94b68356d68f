import { Notification } from 'electron';
import type { Alert } from '@/shared/bridge/events';
import { targetOfToast, toastXml, type AlertTarget } from './toast-xml';

const MAX_KEPT = 50;

/** A notification that is garbage-collected loses its click, even while it waits in the system's list. */
const kept: Notification[] = [];

/** Linux daemons read the body as markup. */
function asPlainText(text: string): string {
  if (process.platform !== 'linux') return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Answers with the way to show an alert. `onClick` also hears of the toasts that an earlier run left in Windows' list. */
export function nativeAlerts(onClick: (target: AlertTarget) => void): (alert: Alert) => void {
  const hearsAll = process.platform === 'win32' && 'handleActivation' in Notification;
  if (hearsAll) Notification.handleActivation((details) => onClick(targetOfToast(details.arguments)));
  return (alert) => {
    if (!Notification.isSupported()) return;
    const notification = new Notification({
      title: alert.title,
      body: asPlainText(alert.body),
      ...(hearsAll && { toastXml: toastXml(alert) }),
    });
    // Windows may report a click both ways, which leads to the same screen.
    notification.on('click', () => onClick(alert));
    kept.push(notification);
    if (kept.length > MAX_KEPT) kept.shift();
    notification.show();
  };
}
