import type { DocumentKind } from '@/shared/domain/order-documents';

export function productPath({ id, slug }: { id: string; slug?: string | null }): string {
  return `/produk/${encodeURIComponent(`${slug ?? id}.${id}`)}`;
}

export function orderPath(orderId: string, step?: 'bast' | 'pembayaran'): string {
  return `/pesanan/${encodeURIComponent(orderId)}${step ? `/${step}` : ''}`;
}

export function documentPath(orderId: string, kind: DocumentKind): string {
  return `${orderPath(orderId)}/dokumen/${kind}`;
}
