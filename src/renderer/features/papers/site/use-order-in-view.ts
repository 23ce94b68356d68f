import { useMatch, useSearchParams } from 'react-router';
import { useAccount, useServer } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { ordersAreaOf } from '@/shared/api/operation';

export interface OrderInView {
  id: string;
  orderNo: string;
  /** The kind of document that its screen was to show. */
  kind: string | null;
}

/** The order whose screen, or whose file in the archive, lies under the dialog. */
export function useOrderInView(): OrderInView | null {
  const params = useMatch('/pesanan/:orderId/*')?.params;
  const isFile = useMatch('/arsip/:orderNo') !== null;
  const [query] = useSearchParams();
  const { id: serverId } = useServer();
  const isFromHere = (query.get('server') ?? serverId) === serverId;
  const orderId = params?.orderId ?? (isFile && isFromHere ? query.get('id') : null);
  const { data } = useRead(
    `${ordersAreaOf(useAccount()?.role)}.details`,
    { orderId: orderId ?? '' },
    { enabled: orderId !== null, quiet: true },
  );
  const kind = /^dokumen\/(\w+)/.exec(params?.['*'] ?? '')?.[1] ?? null;
  return data ? { id: data.id, orderNo: data.orderNo, kind } : null;
}
