import type { UploadKind } from '@/shared/api/shapes/order';
import type { Period } from '@/shared/domain/books/periods';
import type { HeldPaper, VoucherRef } from '@/shared/domain/books/spj';
import { isOfficialStore, type ShopType } from '@/shared/domain/buying/catalogue';
import type { DocumentKind } from '@/shared/domain/orders/order-documents';

export const GUIDE_PATH = '/panduan';

export function withQuery(path: string, params: Record<string, string>): string {
  return `${path}?${new URLSearchParams(params).toString()}`;
}

export function productPath({ id, slug }: { id: string; slug?: string | null }): string {
  return `/produk/${encodeURIComponent(`${slug ?? id}.${id}`)}`;
}

export function ownProductPath({ id, slug }: { id: string; slug: string | null }): string {
  return `/produk-saya/${encodeURIComponent(`${slug ?? id}.${id}`)}`;
}

export type OrderStepName = 'bast' | 'pembayaran' | 'komplain' | 'ulasan';

export function orderPath(orderId: string, step?: OrderStepName): string {
  return `/pesanan/${encodeURIComponent(orderId)}${step ? `/${step}` : ''}`;
}

/** Without a `serverId`, the order is on the server on screen. */
export function archivePath(order: { orderNo: string; orderId: string; serverId?: string }): string {
  const { orderNo, orderId: id, serverId: server } = order;
  return withQuery(`/arsip/${encodeURIComponent(orderNo)}`, server === undefined ? { id } : { id, server });
}

export function voucherPath({ month, no, source }: VoucherRef): string {
  return withQuery('/buku-kas/bukti', { tahun: month.slice(0, 4), bulan: month.slice(5), no, dana: source });
}

export const holderPath = (holder: HeldPaper['holder']): string =>
  'voucher' in holder ? voucherPath(holder.voucher) : archivePath(holder);

export function ownPapersPath(of: HeldPaper['holder'] | Period): string {
  if ('voucher' in of) return voucherPath(of.voucher).replace('/buku-kas/bukti', '/surat');
  if ('orderNo' in of)
    return withQuery('/surat', { pesanan: of.orderNo, id: of.orderId, server: of.serverId });
  return withQuery('/surat', {
    tahun: of.year,
    bulan: of.part ?? of.month ?? 'tahun',
    dana: of.funding ?? '',
  });
}

export function documentPath(orderId: string, kind: DocumentKind | UploadKind): string {
  return `${orderPath(orderId)}/dokumen/${kind}`;
}

export function shopPath({
  id,
  slug,
  type = 'regular',
}: {
  id: string;
  slug?: string | null;
  type?: ShopType;
}): string {
  return `/${isOfficialStore(type) ? 'official-store' : 'merchant'}/${encodeURIComponent(`${slug ?? id}.${id}`)}`;
}

/** The id at the end of `{slug}.{id}`; null for a bare slug. */
export function idInReference(reference: string): string | null {
  return /\.(\d+)$/.exec(reference)?.[1] ?? null;
}

export function cataloguePath(filters: Record<string, string>): string {
  return withQuery('/katalog', filters);
}

export function comparisonPath(cartId: string): string {
  return `/cart/${encodeURIComponent(cartId)}/perbandingan`;
}

export function cartNegotiationPath(cartId: string): string {
  return withQuery('/cart', { nego: cartId });
}
