import { relayTo } from '../../../backends/relay';
import { dealAt } from '../../server/support/steps';
import { openApp } from './app';

/** A school with one order on the practice server, behind a line that the test can cut. */
export async function schoolWithOrder(status: Parameters<typeof dealAt>[0]) {
  const deal = await dealAt(status);
  const relay = await relayTo(deal.market.url);
  const app = await openApp(relay.url, { clock: () => deal.market.now });
  await app.signIn({ code: 'kepsek' });
  await app.core.watcher.catchUp();
  const orderId = String(deal.order.id);
  return { ...deal, relay, app, orderId };
}
