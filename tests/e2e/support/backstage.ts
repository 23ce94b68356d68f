// Steps that other journeys already walk on screen, done through the app's own bridge to save time.
import { expect } from '@playwright/test';
import type { Desktop } from '../pages/desktop';

export async function invoke(desktop: Desktop, channel: string, input: object = {}) {
  const result = await desktop.page.evaluate((call) => window.siplah.invoke(call.channel, call.input), {
    channel,
    input,
  });
  expect(result).toMatchObject({ ok: true });
  return result.value;
}

/** Acts as a signed-in account, on screen or not. Without an id, as the one on screen now. */
export async function backstage(desktop: Desktop, id?: string) {
  const accountId = id ?? (await invoke(desktop, 'app.state')).activeId;
  const read = async (operation: string, input: object = {}) =>
    (await invoke(desktop, 'api.read', { accountId, operation, input })).data;
  const write = async (operation: string, input: object = {}) => {
    const result = await invoke(desktop, 'api.write', { accountId, operation, input });
    expect(result, `${operation}: ${result.failure?.message}`).toMatchObject({ outcome: 'done' });
    await invoke(desktop, 'api.acknowledge', { receipt: result.receipt });
    return result.data;
  };
  const cart = async () => (await read('carts.list')).rows[0];

  return {
    accountId,
    read,
    write,
    /** Orders a product, and whatever its cart already holds, by JNE, from BOS Reguler. */
    async order(productId: string, quantity: number, { negotiate = false, note = '' } = {}) {
      await write('carts.add', { productId, quantity });
      await write('carts.refreshShipping');
      const { id: cartId, items } = await cart();
      const activity = (await read('budgets.activities')).find(({ fundingCode }) =>
        fundingCode.includes('REG'),
      );
      await write('carts.pickShipping', { cartId, service: 'jne-reguler' });
      await write('budgets.map', {
        cartId,
        fundingCode: activity.fundingCode,
        items: items.map((item) => ({ id: item.id, activityId: activity.id })),
      });
      const { grandPrice } = await cart();
      const terms = { id: cartId, merchantId: null, note, timeLimit: 14, grandPrice };
      if (negotiate) terms.reason = '';
      return (await write(negotiate ? 'negotiations.checkout' : 'carts.checkout', { carts: [terms] }))
        .orders[0];
    },
    /** From a shipped order to the money in the seller's wallet. */
    async receiveAndPay(
      orderId: string,
      picture: Buffer,
      lateCharge = 0,
      moves = ['reportPaid', 'forwardPayment'],
    ) {
      const { items, orderedAt } = await read('orders.details', { orderId });
      const { handle } = await desktop.page.evaluate(
        async (file) =>
          (await window.siplah.invoke('files.hold', { ...file, bytes: new Uint8Array(file.bytes) })).value,
        { accountId, name: 'barang.jpg', purpose: 'photo', bytes: [...picture] },
      );
      const documentDate = new Date(orderedAt).toLocaleDateString('sv', { timeZone: 'Asia/Jakarta' });
      const signer = {
        signName: 'Kepala Latihan',
        signPosition: 'Kepala Sekolah',
        signId: '',
        signPhone: '',
      };
      await write('orders.markArrived', { orderId });
      await write('orders.saveBast', {
        orderId,
        bast: {
          ...signer,
          documentDate,
          lateCharge,
          lateChargeNote: lateCharge ? 'Terlambat' : '',
          images: [],
        },
        bastItems: items.map(({ id: itemId, quantity }) => ({ id: itemId, quantity })),
      });
      await write('orders.receive', { orderId, images: [{ handle }] });
      await write('payments.generateBast', { orderId, pm: 3, other: null });
      await write('payments.createAccount', { orderId, pm: 3, other: null, renews: null });
      for (const name of moves) await write('practice.play', { orderId, name });
    },
  };
}
