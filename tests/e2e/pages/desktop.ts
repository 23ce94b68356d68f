import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, type ElectronApplication, type Page } from '@playwright/test';
import type { Launched } from '../support/launch';

/** The window as a whole: its shell, dialogs and toasts. */
export class Desktop {
  readonly app: ElectronApplication;
  readonly page: Page;
  readonly policyViolations: string[] = [];
  private closed = false;

  constructor({ app, page }: Launched) {
    this.app = app;
    this.page = page;
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.policyViolations.push(message.text());
    });
  }

  get main() {
    return this.page.getByRole('main');
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get accountButton() {
    return this.page.getByRole('button', { name: /^Akun:/ });
  }

  get route() {
    const { pathname, search } = new URL(this.page.url());
    return pathname + search;
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.main.getByRole('link', { name, exact: true });
  }

  navLink(label: string) {
    return this.page.getByRole('navigation', { name: 'Menu utama' }).getByRole('link', { name: label });
  }

  heading(name: string | RegExp) {
    return this.page.getByRole('heading', { level: 1, name });
  }

  section(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  toast(text: string | RegExp) {
    return this.page.locator('.mantine-Notification-root').filter({ hasText: text });
  }

  async confirm(label: string) {
    await this.shotOfDialog();
    await this.dialog.getByRole('button', { name: label, exact: true }).click();
  }

  async choose(select: ReturnType<Page['locator']>, option: string | RegExp) {
    await select.click();
    await this.page.getByRole('option', { name: option }).click();
  }

  async goTo(label: string) {
    await this.navLink(label).click();
  }

  /** For addresses that no link leads to. */
  async visit(route: string) {
    await this.page.goto(`siplah-app://app${route}`);
  }

  /** Like `visit`, without loading the page again. */
  async jumpTo(route: string) {
    await this.page.evaluate(async (address) => {
      const isElsewhere = new URL(address, location.href).pathname !== location.pathname;
      const screen = document.querySelector('main > *');
      history.pushState({ key: crypto.randomUUID(), idx: history.length }, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
      // The old screen stays while the new one's code loads.
      while (isElsewhere && screen?.isConnected) await new Promise(requestAnimationFrame);
    }, route);
  }

  async dismissWelcome() {
    await this.page
      .getByRole('dialog', { name: 'Selamat datang' })
      .getByRole('button', { name: 'OK' })
      .click();
    await expect(this.page.getByRole('navigation', { name: 'Menu utama' })).toBeVisible();
  }

  async signInAs(role: 'Kepala Sekolah' | 'Bendahara' | 'Sekolah Swasta') {
    await this.openSignIn();
    await this.button(role).click();
    await this.signedIn();
  }

  async signInAsSeller(shop: string) {
    await this.openSignIn();
    await this.button('Penjual').click();
    await this.page.getByRole('menuitem', { name: shop }).click();
    await this.signedIn();
  }

  async switchTo(name: string) {
    await this.accountButton.click();
    await this.page.getByRole('menuitem', { name }).click();
    await expect(this.accountButton).toHaveAccessibleName(new RegExp(name));
  }

  async signOut() {
    await this.accountButton.click();
    await this.page.getByRole('menuitem', { name: 'Keluar', exact: true }).click();
    await this.confirm('Keluar');
    // With other accounts left, the button stays and asks for one.
    await expect(this.accountButton.filter({ hasNotText: 'Pilih akun' })).toBeHidden();
  }

  async clickMenu(menu: string, label: string) {
    await this.app.evaluate(
      ({ Menu }, wanted) =>
        Menu.getApplicationMenu()!
          .items.find((item) => item.label.replace('&', '') === wanted.menu)!
          .submenu!.items.find((item) => item.label === wanted.label)!
          .click(),
      { menu, label },
    );
  }

  /** The system's save dialog cannot be driven, so it is answered with the name the app proposes. */
  async saveInto(folder: string) {
    await this.app.evaluate(({ dialog }, target) => {
      dialog.showSaveDialog = async (_window, options) => ({
        canceled: false,
        filePath: target + options.defaultPath.split(/[\\/]/).at(-1),
      });
    }, folder + path.sep);
  }

  /** Waits for the data and the pictures in view. */
  async settled() {
    await expect(this.page.locator(':is(main, [role=dialog]) .mantine-Skeleton-root')).toHaveCount(0);
    await this.page.waitForFunction(() =>
      [...document.images].every((image) => image.complete || image.y > innerHeight || image.x > innerWidth),
    );
  }

  /** With SIPLAH_SHOTS set to a folder, saves the window there: wide and narrow, light and dark. */
  async shot(name: string) {
    const folder = process.env.SIPLAH_SHOTS;
    if (!folder) return;
    await this.settled();
    const save = (file: string) =>
      this.page.screenshot({
        path: path.join(folder, `${file}.png`),
        animations: 'disabled',
        fullPage: !file.includes('dialog') && file.endsWith('-dark') && !file.includes('narrow'),
      });
    const dress = async (across: number, colorScheme: 'light' | 'dark') => {
      await this.page.setViewportSize({ width: across, height: 768 });
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    };
    const width = await this.page.evaluate(() => innerWidth);
    await dress(1366, 'light');
    await save(name);
    await dress(1366, 'dark');
    await save(`${name}-dark`);
    await dress(900, 'dark');
    await save(`${name}-narrow-dark`);
    await dress(900, 'light');
    await save(`${name}-narrow`);
    await dress(width, 'light');
  }

  async quit() {
    if (this.closed) return;
    this.closed = true;
    await this.app.close();
  }

  /** As a power cut would. */
  async kill() {
    this.closed = true;
    const exited = once(this.app.process(), 'exit');
    // On Windows, Playwright's child is a shell around the app.
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await exited;
  }

  /** Once for each title, so that a dialog is pictured without a line in its journey. */
  private async shotOfDialog() {
    const folder = process.env.SIPLAH_SHOTS;
    if (!folder) return;
    const title = await this.dialog.getByRole('heading').first().innerText();
    const name = `dialog-${title.toLowerCase().replaceAll(/[^a-z]+/g, '-')}`;
    if (!existsSync(path.join(folder, `${name}.png`))) await this.shot(name);
  }

  private async openSignIn() {
    if (!(await this.accountButton.isVisible())) return;
    await this.accountButton.click();
    await this.page.getByRole('menuitem', { name: 'Masuk dengan akun lain' }).click();
    await expect(this.heading('Masuk')).toBeVisible();
  }

  private async signedIn() {
    await expect(this.section('Berlatih tanpa akun')).toBeHidden();
    await expect(this.accountButton).toBeVisible();
  }
}
