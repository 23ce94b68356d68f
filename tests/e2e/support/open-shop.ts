import { SHOP } from '../pages/shopping';
import { backstage } from './backstage';
import type { Open } from './fixtures';

/** The shop is on screen, and two schools act behind it. */
export async function openShop(open: Open) {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.signInAs('Sekolah Swasta');
  const other = await backstage(desktop);
  await desktop.signInAs('Kepala Sekolah');
  const school = await backstage(desktop);
  await desktop.signInAsSeller(SHOP);
  const shop = await backstage(desktop);
  async function accept({ id: orderId }) {
    const { timeLimit, shippingCost } = await shop.read('sellerOrders.details', { orderId });
    await shop.write('sellerOrders.accept', { orderId, timeLimit, shippingCost, etd: '' });
  }
  const ship = ({ id: orderId }) =>
    shop.write('sellerOrders.ship', { orderId, courierReceipt: `JNE9000${orderId}` });
  const rows = desktop.main.locator('tbody tr');
  return { desktop, school, other, shop, accept, ship, rows };
}
