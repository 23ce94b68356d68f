// A Windows toast outlives the run that showed it, so it carries where it leads.
import type { Alert } from '@/shared/bridge/events';

export type AlertTarget = Pick<Alert, 'accountId' | 'path'>;

/** XML has no way to hold a control character. */
const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function toastXml({ title, body, accountId, path }: Alert): string {
  const launch = new URLSearchParams({ account: accountId, path }).toString();
  const texts = [title, body].map((text) => `<text>${escaped(text)}</text>`).join('');
  return `<toast launch="${escaped(launch)}"><visual><binding template="ToastGeneric">${texts}</binding></visual></toast>`;
}

/** A toast that names no screen of the app leads to no account, and only opens the window. */
export function targetOfToast(launch: string): AlertTarget {
  const named = new URLSearchParams(launch);
  const path = named.get('path') ?? '';
  return /^\/(?![/\\])/.test(path)
    ? { accountId: named.get('account') ?? '', path }
    : { accountId: '', path: '/' };
}
