import { expect, it } from 'vitest';
import { mayMeanPacks, overrunOf, unitsHeld, unitsToBuy } from '@/shared/domain/buying/goods-units';

it.each([
  [100, 'lembar', 'Map', 'Stopmap Folio Isi 50', 'pak', 2],
  [101, 'lbr', 'Map', 'Stopmap Folio Isi 50', 'pak', 3],
  [1200, 'lembar', 'HVS', 'Kertas HVS A4 70 gsm', 'rim', 3],
  [1, 'rim', 'Buffalo', 'Kertas Buffalo 100 Lembar', 'pak', 5],
  [2, 'dus', 'Kertas HVS isi 5 rim', 'Kertas HVS A4', 'rim', 10],
  [2, 'lusin', 'Spidol', 'Spidol Hitam', 'buah', 24],
  [1, 'gross', 'Pensil', 'Pensil 2B', 'lusin', 12],
  [3, 'kodi', 'Buku tulis', 'Buku Tulis 38 Lembar Isi 10', 'pak', 6],
  [5, 'buah', 'Buku kas isi 100 lembar', 'Buku Kas 100 Lembar', 'buah', 5],
  [2, 'pak', 'Amplop isi 100', 'Amplop Isi 50', 'pak', 4],
  [4, 'per botol', 'Lem isi 150 ml', 'Lem 150 ml', 'buah', 4],
  [10, 'buah', 'Krayon', 'Krayon Isi 24', 'set', 10],
  [10, 'liter', 'Karbol', 'Pembersih Lantai 4 Liter', 'jeriken', 3],
  [3, null, 'Sapu', 'Sapu Ijuk', 'buah', 3],
  [10, 'buah', 'Bola kaki', 'Bola Sepak Ukuran 5', 'buah', 10],
  [2, 'buah', 'Stapler no 10', 'Stapler Sedang', 'buah', 2],
  [2, 'pak isi 12', 'Spidol', 'Spidol Hitam', 'buah', 24],
  [3, 'buah', 'Piala', 'Piala Juara 1-3', 'set', null],
  [2, 'dus', 'Kertas HVS', 'Kertas HVS A4', 'rim', null],
  [2, 'kotak', 'Spidol', 'Spidol Hitam', 'buah', null],
  [100, 'lembar', 'Map', 'Stopmap Folio', 'pak', null],
  [5, 'buah', 'Kertas HVS', 'Kertas HVS A4', 'rim', null],
  [24, null, 'Pensil 2B', 'Pensil 2B Isi 12', 'lusin', null],
  [24, 'buah', 'Pensil 2B isi 12', 'Pensil 2B Isi 12', 'lusin', null],
  [3, 'botol', 'Tinta warna', 'Tinta Printer Set 4 Warna', 'set', null],
  [10, 'meter', 'Lakban', 'Lakban 48 mm', 'rol', null],
])('%i %s of "%s", sold as "%s" by the %s, is %s', (quantity, unit, name, product, soldBy, expected) => {
  const holds = unitsHeld({ name, unit }, { name: product, unit: soldBy });
  expect(holds && unitsToBuy(quantity, holds)).toBe(expected);
});

it('doubts a "buah" whose budget would buy the whole pack', () => {
  expect([500, 20_000].map((budget) => mayMeanPacks({ unit: 'buah', budget }, 'kotak', 100, 23_000))).toEqual(
    [false, true],
  );
});

it('tells a wild overrun from a small one', () => {
  expect([100, 101, 200, 201].map((cost) => overrunOf(cost, 100))).toEqual([null, 'small', 'small', 'wild']);
  expect(overrunOf(100, null)).toBeNull();
});
