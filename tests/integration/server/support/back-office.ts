// What a seller sends to register a shop and to list a product.
import { formOf } from './actions';
import type { Client, Wire } from './client';
import { png } from './files';
import type { Market } from './market';

export const ACCOUNT = '/apiv1/selleraccount';
export const KTP = '3273015505900007';
export const BANK_ACCOUNT = '5550012345678';

/** A shop in Kota Bandung. Its files go by the names of the fields that `withFiles` sends them in. */
export const SHOP = {
  name: 'Toko Pelita Ilmu',
  slug: 'pelita-ilmu',
  seller_type: 'individual',
  business_category: 'mikro',
  email: 'toko@pelita.test',
  phone: '+62 812-3456-7890',
  address: 'Jl. Pelita No. 9',
  province_id: 32,
  city_id: 3273,
  district_id: 327301,
  village_id: 3273011001,
  postal_code: '40152',
  documents: { npwp: { no: '12.345.678.9-012.000', image: 'image0' }, ktp: { no: KTP, image: 'image1' } },
  bank_account: { name: 'Sari Pelita', no: BANK_ACCOUNT, bank: 'Bank Latihan Syariah' },
  signature: { name: 'Sari Pelita', position: 'Pemilik' },
  couriers: 'jne:shop',
  image: 'image2',
  banners: ['image3'],
};

export const PRODUCT = {
  kind: 'Non Buku',
  name: 'Kapur Warna Pelita',
  sku: 'KAPUR-01',
  description: 'Isi 12 batang',
  product_category_id: 2,
  images: ['image0'],
  price: 100_000,
  wholesales: [],
  taxed: true,
  qty_available: 40,
  min_order: 1,
  weight: 500,
  with_shipping_cost: false,
  is_umkm: true,
  is_domestic: true,
  is_secondhand: false,
};

export function withFiles(content: object, count = 4, bytes = png()): FormData {
  const files = Array.from({ length: count }, (_, index) => [`image${index}`, bytes]);
  return formOf({ content: JSON.stringify(content), ...Object.fromEntries(files) });
}

export const profileOf = async (shop: Client): Promise<Wire> =>
  (await shop.read(`${ACCOUNT}/profile`)).result;

/** The profile as an edit that changes nothing. */
export function editOf(profile: Wire): Wire {
  const ids = ['province', 'city', 'district', 'village'].map((level) => [`${level}_id`, profile[level].id]);
  return { ...profile, ...Object.fromEntries(ids) };
}

/** Signed in, with a shop that has not registered. */
export async function newSeller(market: Market, email = 'sari@pelita.test'): Promise<Client> {
  const client = await market.visitor();
  await client.write('/public/account/register', { email, password: 'rahasia-123', store: 'Pelita' });
  await client.write('/login_check', new URLSearchParams({ _username: email, _password: 'rahasia-123' }));
  return client;
}

/** Shop 9, with one product. */
export async function newShop(market: Market): Promise<{ shop: Client; product: Wire }> {
  const shop = await newSeller(market);
  await shop.write(`${ACCOUNT}/register`, withFiles(SHOP));
  const { id } = (await shop.write(`${ACCOUNT}/product/new`, withFiles(PRODUCT))).result;
  return { shop, product: await shop.read(`/public/products/${id}`) };
}
