import { useAppState } from '@/renderer/lib/session';
import { RECORDED } from '@/shared/domain/books/receipt';
import type { OrderIdentity } from '@/shared/domain/books/spj';

/** Names an order's server, unless that is the one on screen or it has none. */
export function useOtherServer(): (order: OrderIdentity) => string | null {
  const { servers, activeServerId } = useAppState();
  return ({ serverId }) =>
    serverId === activeServerId || serverId === RECORDED
      ? null
      : (servers.find(({ id }) => id === serverId)?.name ?? 'Server lain');
}
