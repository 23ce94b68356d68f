import { readNow } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { TextList } from '@/renderer/ui/presets';
import type { ProductDetails } from '@/shared/api/products';
import type { Rupiah } from '@/shared/domain/money';
import { priceDoubts, priceForSchools, type Prices } from '@/shared/domain/selling/price-doubts';

const FRESH_FOR_MS = 3_600_000;

/** A book's highest retail price. A book centre that does not answer must not stop a shop from selling. */
export async function ceilingOf(
  accountId: string,
  { kind, isbn }: Pick<ProductDetails, 'kind' | 'isbn'>,
): Promise<Rupiah | null> {
  if (kind !== 'Buku') return null;
  const book = await readNow(accountId, 'catalogue.book', { isbn }, FRESH_FOR_MS).catch(() => null);
  return book?.price ?? null;
}

/** True when the new prices raise no doubt, or the user stands by them. */
export async function confirmPrices(
  { accountId, taxPercent }: { accountId: string; taxPercent: number },
  before: Prices,
  after: ProductDetails,
): Promise<boolean> {
  const rises = priceForSchools(after, taxPercent) > priceForSchools(before, taxPercent);
  const ceiling = rises ? await ceilingOf(accountId, after) : null;
  const doubts = priceDoubts(before, after, { taxPercent, ceiling });
  if (doubts.length === 0) return true;
  return askToConfirm({
    title: 'Harganya sudah benar?',
    message: (
      <>
        <b className="wrap-anywhere">{after.name}</b>
        <TextList my="xs" items={doubts.map(({ message }) => message)} />
        Begitu disimpan, sekolah dapat memesan dengan harga ini.
      </>
    ),
    confirmLabel: 'Ya, simpan',
    danger: true,
  });
}
