import { expect, type Page } from '@playwright/test';
import type { Desktop } from './desktop';

/** The window on the operator's site that `action` opens. */
export async function siteOpenedBy(desktop: Desktop, action: () => Promise<unknown>): Promise<Page> {
  const [site] = await Promise.all([desktop.app.waitForEvent('window'), action()]);
  site.setDefaultTimeout(15_000);
  return site;
}

/** Confirms the cart's order in the app, which leads to the site. */
export async function checkOutToSite(desktop: Desktop): Promise<Page> {
  await desktop.button('Buat pesanan').click();
  await expect(desktop.dialog).toContainText('halaman pemetaan belanja');
  await desktop.dialog.getByRole('checkbox', { name: 'Saya menyetujui' }).check();
  const again = desktop.dialog.getByLabel('Ini memang pesanan tambahan');
  if (await again.isVisible()) await again.check();
  return siteOpenedBy(desktop, () => desktop.confirm('Lanjutkan'));
}

/** Playwright would wait for a navigation that a download never finishes. */
export async function download(site: Page, orderNo: string, title: string) {
  const link = site.getByRole('region', { name: orderNo }).getByRole('link', { name: title, exact: true });
  await link.evaluate((element: HTMLElement) => element.click());
}
