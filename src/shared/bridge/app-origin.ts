/** The page, its workers and its images all come from this one origin, which main serves. */
export const APP_SCHEME = 'siplah-app';
export const APP_ORIGIN = `${APP_SCHEME}://app`;
export const IMAGE_PATH = '/image';

/** An image on the account's backend, or one that main holds for it. */
export function imageUrl(accountId: string, image: { resource: string } | { handle: string }): string {
  return `${APP_ORIGIN}${IMAGE_PATH}?${new URLSearchParams({ account: accountId, ...image }).toString()}`;
}

/** The bundle id on macOS and the notification identity on Windows. The installers use the same. */
export const APP_ID = 'id.siplah.desktop';
