import { expect, it } from 'vitest';
import { matchOf, withGoods } from '@/renderer/features/buying/shopping-list/line-match';
import { listDraft, type Line } from '@/shared/bridge/lists';
import { needsOf } from '@/renderer/features/buying/shopping-list/needs';
import type { Product } from '@/shared/api/shapes/product';

const TERMS = { zone: null, schoolTaxed: false, taxPercent: 11 };
const folders = (id: string, price: number) =>
  ({
    id,
    merchantId: id,
    name: 'Stopmap Folio Isi 50',
    brand: '',
    unit: 'pak',
    isbn: null,
    isSecondhand: false,
    minOrder: 1,
    stock: 100,
    prices: { price, zonePrices: {}, wholesales: [], flashPrice: null, discountPercent: 0 },
  }) as unknown as Product;
const FOUND = { value: [folders('1', 50_000), folders('2', 200_000)] };
const LINE: Line = {
  row: 1,
  name: 'Map kertas',
  quantity: 100,
  unit: 'lembar',
  budget: 1500,
  problems: [],
  chosen: [],
  omitted: false,
};
const shopsFor = (line: Line) =>
  needsOf([matchOf(line, FOUND, [], TERMS)], TERMS).flatMap(({ offers }) =>
    offers.map(({ shopId }) => shopId),
  );

it('gives the quantity in the goods’ unit, and what one of those holds', () => {
  expect(matchOf(LINE, FOUND, [], TERMS)).toMatchObject({ line: LINE, amount: { quantity: 2, holds: 50 } });
});

it('plans no wild overrun, at any shop, until the user allows it for these goods', () => {
  const allowed = { ...LINE, budget: 400, overrunAllowed: true };
  expect([LINE, { ...LINE, budget: 400 }, allowed].map(shopsFor)).toEqual([['1'], [], ['1', '2']]);
  expect(shopsFor(withGoods(allowed, matchOf(LINE, FOUND, [], TERMS).accepted))).toEqual([]);
});

it('matches afresh when the remembered goods are gone', () => {
  const match = matchOf(LINE, FOUND, [{ key: 'gone', name: 'Map Lama' }], TERMS);
  expect(match).toMatchObject({ isRemembered: false, amount: { quantity: 2 } });
});

it('keeps the goods and quantity that were picked in a released draft', () => {
  const chosen = [{ key: '50 folio isi stopmap|pak|', name: 'Stopmap Folio Isi 50' }];
  const lines = [{ ...LINE, name: 'Sampul isi 100', quantity: 4, unit: 'pak', budget: null, chosen }];
  const draft = listDraft.parse({
    source: 'a.xlsx',
    lines,
    skipped: [],
    way: null,
    shopId: null,
    filledAt: null,
  });
  expect(matchOf(draft.lines[0], FOUND, [], TERMS).amount).toEqual({ quantity: 4, holds: 1 });
});
