import type { Desktop } from './pages/desktop';
import { accept, expectStatus, ship } from './pages/orders';
import { orderPaper, SCHOOL, SHOP } from './pages/shopping';
import { expect, test as base } from './support/fixtures';
import { startNotificationDaemon, type NotificationDaemon } from './support/notification-daemon';

const test = base.extend<{ daemon: NotificationDaemon }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  daemon: async ({}, use) => {
    const daemon = await startNotificationDaemon();
    await use(daemon);
    await daemon.stop();
  },
});

test.skip(process.platform !== 'linux', 'The daemon is dunst.');

/** Main polls when the PC wakes, which spares the test its 60 seconds. */
const wake = (desktop: Desktop) => desktop.app.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'));

test('each move reaches a real notification daemon once, and a click opens the order', async ({
  daemon,
  open,
}) => {
  const titles = () => daemon.received().map(({ summary }) => summary);
  let desktop = await open({ env: daemon.env });
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  const orderNo = await orderPaper(desktop);

  await test.step('the seller accepts, and the school is told though it is not on screen', async () => {
    await desktop.button('Latihan: jadi penjualnya').click();
    await expect(desktop.accountButton).toContainText(SHOP);
    await accept(desktop);
    await desktop.goTo('Beranda');
    await wake(desktop);
    await expect.poll(titles).toEqual(['Pesanan diterima penjual']);
    expect(daemon.received()[0].body).toContain(orderNo);
    expect(daemon.received()[0].body).toContain(SCHOOL);
  });

  await test.step('a click opens that order as the school', async () => {
    daemon.click();
    await expect(desktop.accountButton).toContainText(SCHOOL);
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expectStatus(desktop, 'Diproses penjual');
    await expect(desktop.navLink('Notifikasi')).toHaveText('Notifikasi1');
  });

  await test.step('after a restart only the next move is shown', async () => {
    const order = desktop.route;
    await desktop.quit();
    desktop = await open({ env: daemon.env });
    await expect(desktop.navLink('Notifikasi')).toHaveText('Notifikasi1');
    await desktop.switchTo(SHOP);
    await desktop.visit(order);
    await ship(desktop);
    await desktop.switchTo(SCHOOL);
    // They arrive in order, so a repeat of the first would have come before this one.
    await expect.poll(titles).toEqual(['Pesanan diterima penjual', 'Pesanan dikirim']);
  });

  await test.step('the page lists them, and reading lowers the badge', async () => {
    await expect(desktop.navLink('Notifikasi')).toHaveText('Notifikasi2');
    // There is no dock here, so the test reads what one would be told.
    await desktop.app.evaluate(({ app }) => {
      globalThis.badges = [];
      app.setBadgeCount = (count) => globalThis.badges.push(count);
    });
    await desktop.goTo('Notifikasi');
    await expect(desktop.main.getByText('Baru', { exact: true })).toHaveCount(2);
    await desktop.shot('notifications');
    await desktop.link(/^Pesanan dikirim Baru/).click();
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expect(desktop.navLink('Notifikasi')).toHaveText('Notifikasi1');
    await desktop.goTo('Notifikasi');
    await desktop.button('Tandai semua dibaca').click();
    await expect(desktop.navLink('Notifikasi')).toHaveText('Notifikasi');
    await expect(desktop.main.getByText('Baru', { exact: true })).toHaveCount(0);
    expect(titles()).toHaveLength(2);
    // The shop's waiting orders count too, so only the step is known.
    const [before, after] = (await desktop.app.evaluate(() => globalThis.badges)).slice(-2);
    expect(before - after).toBe(1);
  });
});
