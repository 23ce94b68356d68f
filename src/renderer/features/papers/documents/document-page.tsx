import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { useOrder } from '@/renderer/lib/use-order';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import type { Viewable } from '@/shared/api/files';
import { uploadsOf, type Order } from '@/shared/api/shapes/order';
import { DOCUMENT_KINDS, DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { DocumentActions, DocumentView, useDocument } from './viewer';

interface ViewerProps {
  title: string;
  parent: { to: string; label: string };
  what: Viewable;
}

function Viewer({ title, parent, what }: ViewerProps): ReactNode {
  const document = useDocument(what);
  return (
    <>
      <PageHeader title={title} parent={parent}>
        {document.data && <DocumentActions document={document.data} />}
      </PageHeader>
      <DocumentView query={document} title={title} />
    </>
  );
}

function OrderDocument({ order }: { order: Order }): ReactNode {
  const params = useParams();
  const { id: orderId, orderNo, compareId } = order;
  const parent = { to: orderPath(orderId), label: `Pesanan ${orderNo}` };
  const kind = DOCUMENT_KINDS.find((known) => known === params.kind);
  if (kind)
    return (
      <Viewer title={DOCUMENTS[kind].title} parent={parent} what={{ orderId, orderNo, compareId, kind }} />
    );
  const upload = uploadsOf(order).find((each) => each.kind === params.kind);
  if (!upload) return <Navigate to="/404" replace />;
  return (
    <Viewer
      title={upload.title}
      parent={parent}
      what={{ resource: upload.resource, title: `${upload.title} ${orderNo}`, orderNo }}
    />
  );
}

export function DocumentPage(): ReactNode {
  return (
    <Loaded query={useOrder()} height={560}>
      {(order) => <OrderDocument order={order} />}
    </Loaded>
  );
}

export function ActivityLogDocument(): ReactNode {
  return (
    <Viewer
      title="Log Aktivitas"
      parent={{ to: '/aktivitas', label: 'Aktivitas' }}
      what={{ activityLog: true }}
    />
  );
}
