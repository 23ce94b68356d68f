import { Button, Image } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { Viewable } from '@/shared/api/files';
import type { Order } from '@/shared/api/shapes/order';
import { imageUrl } from '@/shared/bridge/app-origin';
import { DOCUMENT_KINDS, DOCUMENTS } from '@/shared/domain/order-documents';
import { invoke } from '../../lib/bridge';
import { orderPath } from '../../lib/paths';
import { useActiveId } from '../../lib/session';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { showError } from '../../ui/toast';
import { useOrder } from '../orders/use-order';
import { PdfView } from './pdf-view';
import { saveDocument } from './save-document';
import { uploadsOf } from './uploads';

function Viewer({
  title,
  parent,
  what,
}: {
  title: string;
  parent: { to: string; label: string };
  what: Viewable;
}): ReactNode {
  const accountId = useActiveId();
  const document = useQuery({
    queryKey: [accountId, 'documents', what],
    queryFn: () => invoke('documents.open', { accountId, what }),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  const save = useMutation({
    mutationFn: (handle: string) => saveDocument(accountId, handle),
    onError: showError,
  });

  return (
    <>
      <PageHeader title={title} parent={parent}>
        {document.data && (
          <Button
            leftSection={<IconDownload size={18} />}
            loading={save.isPending}
            onClick={() => save.mutate(document.data.handle)}
          >
            {document.data.kind === 'pdf' ? 'Simpan PDF' : 'Simpan gambar'}
          </Button>
        )}
      </PageHeader>
      <Loaded query={document} height={560}>
        {({ handle, bytes, kind }) =>
          kind !== 'pdf' && 'resource' in what ? (
            <Image
              src={imageUrl(accountId, { resource: what.resource })}
              alt={title}
              fit="scale-down"
              mah="calc(100vh - 176px)"
            />
          ) : (
            <PdfView key={handle} bytes={bytes} label={title} />
          )
        }
      </Loaded>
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
      what={{ resource: upload.resource, title: `${upload.title} ${orderNo}` }}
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
