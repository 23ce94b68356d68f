// What the list asks of the backend. Each function makes one call at a time, and only calls that every backend has.
import { failureOf } from '@/renderer/lib/bridge';
import { readNow } from '@/renderer/lib/use-read';
import { distinctRows, readPages } from '@/shared/api/pages';
import type { Product } from '@/shared/api/shapes/product';
import type { Rate } from '@/shared/api/shipping';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { fullName } from '@/shared/domain/buying/goods-match';
import { findGoods } from '@/shared/domain/buying/goods-search';
import { OWN_COURIER, pricedVia } from '@/shared/domain/orders/couriers';
import { HEAVY_KG, LIGHT_KG, type Tariff } from '@/shared/domain/selling/shipping-estimate';
import type { Chosen, Line } from '@/shared/bridge/lists';

const PAGES_PER_SEARCH = 3;
const COURIERS_PER_SHOP = 2;
const PRICES_FRESH_MS = 60_000;
const TARIFFS_FRESH_MS = 30 * 60_000;

export async function searchGoods(accountId: string, name: string, signal: AbortSignal): Promise<Product[]> {
  const found = await findGoods(name, async (q) => {
    const { rows } = await readPages((page) => {
      signal.throwIfAborted();
      return readNow(accountId, 'catalogue.products', { q, page }, PRICES_FRESH_MS);
    }, PAGES_PER_SEARCH);
    return rows;
  });
  return distinctRows(found);
}

type Question = [names: string[], productId: string | null];

/** Remembered goods may have left the catalogue, so the line's own words are sought as well. */
export function lookupKey(line: Line, remembered: Chosen): string {
  const own = normaliseIsbn(line.name) === null ? fullName(line) : line.name;
  const names = (line.chosen.length > 0 ? line.chosen : [...remembered, { name: own }]).map(
    ({ name }) => name,
  );
  return JSON.stringify([names, line.bought?.productId ?? null] satisfies Question);
}

/** A product bought before is asked for by its id too, since it may have been renamed. */
export async function lookUpLine(accountId: string, key: string, signal: AbortSignal): Promise<Product[]> {
  const [names, productId] = JSON.parse(key) as Question;
  const found: Product[] = [];
  for (const name of names) found.push(...(await searchGoods(accountId, name, signal)));
  if (productId !== null && !found.some(({ id }) => id === productId)) {
    try {
      const product = await readNow(accountId, 'catalogue.product', { productId });
      const [answer] = await readNow(accountId, 'catalogue.availability', { ids: [productId] });
      if (answer?.available !== false || product.stock === 0) found.push(product);
    } catch (error) {
      if (!['not-found', 'rejected'].includes(failureOf(error).kind)) throw error;
    }
  }
  return distinctRows(found);
}

/** Empty when the backend does not say where the shop is, or its calculator knows none of the couriers. */
export async function lookUpTariffs(
  accountId: string,
  merchantId: string,
  destination: string,
  signal: AbortSignal,
): Promise<Tariff[]> {
  const {
    ongkirId: origin,
    couriers,
    apiCouriers,
  } = await readNow(accountId, 'shops.details', { merchantId }, TARIFFS_FRESH_MS);
  if (origin === null) return [];
  const tariffs: Tariff[] = [];
  const priced = [...new Set([...apiCouriers, ...couriers])].filter((each) => each !== OWN_COURIER);
  for (const code of priced.slice(0, COURIERS_PER_SHOP)) {
    const { courier, service: only } = pricedVia(code);
    const ratesFor = async (kilograms: number): Promise<Rate[]> => {
      signal.throwIfAborted();
      const parcel = { origin, destination, courier, weight: kilograms * 1000 };
      return readNow(accountId, 'shipping.rates', parcel, TARIFFS_FRESH_MS).catch((error: unknown) => {
        if (['invalid', 'rejected', 'not-found', 'not-offered'].includes(failureOf(error).kind)) return [];
        throw error;
      });
    };
    const light = await ratesFor(LIGHT_KG);
    const heavy = light.length > 0 ? await ratesFor(HEAVY_KG) : [];
    for (const { service, cost } of light.filter((rate) => only === undefined || rate.service === only)) {
      tariffs.push({
        light: cost,
        heavy: heavy.find((rate) => rate.service === service)?.cost ?? (cost * HEAVY_KG) / LIGHT_KG,
      });
    }
  }
  return tariffs;
}
