import { SHOP_DOCUMENTS, type ShopDocument } from '@/shared/domain/selling/shop-rules';
import type { Work } from '../db/tables';
import type { Papers } from '../db/values';

const scanOf = (kind: ShopDocument, shop: number): string => `shop-files/${kind}-${shop}.svg`;

/** No real document has a number of these forms. */
export function papersOf(shop: number): Papers {
  const paper = (kind: ShopDocument, no: string): Papers[ShopDocument] => ({ no, image: scanOf(kind, shop) });
  return {
    npwp: paper('npwp', `0000010${shop}0000000`),
    ktp: paper('ktp', `009900990099000${shop}`),
    siup: paper('siup', `00${shop}/SIUP/LATIHAN`),
    pkp: paper('pkp', `00${shop}/PKP/LATIHAN`),
  };
}

function specimen(title: string, number: string): string {
  const words = (y: number, size: number, text: string): string =>
    `<text x="300" y="${y}" font-size="${size}" text-anchor="middle">${text}</text>`;
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="380" font-family="sans-serif" fill="#2859ad">' +
    '<rect width="600" height="380" rx="24" fill="#e0ecfd"/>' +
    `${words(140, 72, title)}${words(215, 36, number)}${words(310, 28, 'CONTOH UNTUK LATIHAN')}</svg>`
  );
}

export async function seedScans({ db }: Work, shop: number): Promise<void> {
  const papers = papersOf(shop);
  await db
    .insertInto('shop_files')
    .values(
      SHOP_DOCUMENTS.map((kind) => ({
        resource: scanOf(kind, shop),
        merchant_id: shop,
        use: 'document' as const,
        media_type: 'image/svg+xml',
        bytes: new TextEncoder().encode(specimen(kind.toUpperCase(), papers[kind].no ?? '')),
      })),
    )
    .execute();
}
