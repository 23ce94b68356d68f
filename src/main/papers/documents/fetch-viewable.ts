import type { Viewable } from '@/shared/api/files';
import { DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { signedOutError, type Caller } from '../../accounts/accounts';

export function titleOf(what: Viewable): string {
  if ('activityLog' in what) return 'Log Aktivitas';
  return 'resource' in what ? what.title : `${DOCUMENTS[what.kind].title} ${what.orderNo}`;
}

export function fetchViewable({ client, role }: Caller, what: Viewable): Promise<Buffer> {
  if (role === null) return Promise.reject(signedOutError());
  if ('activityLog' in what) return client.activityLog();
  return 'resource' in what ? client.upload(what.resource) : client.document(what, role);
}
