import { expect, test, vi } from 'vitest';
import { editProduct } from '@/renderer/features/selling/products/edit-product';
import { readValues, valuesOf } from '@/renderer/features/selling/products/product-values';
import { BLANK_PRODUCT } from '@/shared/api/product-details';

const backend = vi.hoisted(() => ({ product: { name: 'Kertas', images: [], stock: 1, showcaseId: null } }));
vi.mock('@/renderer/lib/use-read', () => ({ readNow: async () => backend.product }));

test('edits made at once all last, even after one has failed', async () => {
  const saveSlowly = async (input) => {
    await new Promise((resolve) => setTimeout(resolve));
    backend.product = input;
  };
  const edit = (changes, send = saveSlowly) => editProduct('shop', { id: '1', slug: null }, changes, send);
  await Promise.allSettled([
    edit({ stock: 5 }, () => Promise.reject(new Error('offline'))),
    edit({ stock: 75 }),
    edit({ showcaseId: '3' }),
  ]);
  expect(backend.product).toMatchObject({ stock: 75, showcaseId: '3' });
});

test('a service drops the ticks that its form hides', () => {
  const goods = valuesOf({ ...BLANK_PRODUCT, isSecondhand: true, withShippingCost: true }, '');
  expect(readValues(goods).details).toMatchObject({ isSecondhand: true, withShippingCost: true });
  expect(readValues({ ...goods, kind: 'Jasa' }).details).toMatchObject({
    isSecondhand: false,
    withShippingCost: false,
  });
});
