import { expect, onTestFinished, test, vi } from 'vitest';
import { forgetDetails, readAllProducts } from '@/renderer/features/selling/products/read-products';
import { ownProduct } from '@/shared/api/shapes/product';

test('a list of names alone is completed from each product, which is read once', async () => {
  const asked = [];
  const answer = ({ operation, input: { page, productId } }) => {
    if (operation === 'products.list')
      return { data: { rows: [ownProduct.parse({ id: page })], unreadable: 0, hasMore: page < 3 } };
    asked.push(productId);
    if (productId === '3') throw new Error('gone');
    return { data: ownProduct.parse({ id: productId, qtyAvailable: 4, productCategoryId: 7 }) };
  };
  vi.stubGlobal('window', {
    siplah: { invoke: async (_channel, call) => ({ ok: true, value: answer(call) }) },
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const read = () => readAllProducts('shop', {}, new AbortController().signal);
  const known = { stock: 4, categoryId: '7' };
  expect(await read()).toMatchObject({ rows: [known, known], unreadable: 1 });
  forgetDetails('shop', '2');
  await read();
  expect(asked).toEqual(['1', '2', '3', '2', '3']);
});
