import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { DOCUMENT_KINDS, DOCUMENTS, type DocumentKind } from '@/shared/domain/order-documents';
import { invoke } from '../../lib/bridge';
import { orderPath } from '../../lib/paths';
import { useActiveId } from '../../lib/session';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { showError, toast } from '../../ui/toast';
import { useOrder } from '../orders/use-order';
import { PdfView } from './pdf-view';

function OrderDocument({ order, kind }: { order: Order; kind: DocumentKind }): ReactNode {
  const accountId = useActiveId();
  const request = { accountId, orderId: order.id, orderNo: order.orderNo, kind };
  const document = useQuery({
    queryKey: [accountId, 'documents', request],
    queryFn: () => invoke('documents.open', request),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  const save = useMutation({
    mutationFn: (handle: string) => invoke('documents.save', { accountId, handle }),
    onSuccess: (saved) => saved && toast.success(saved.fileName, { title: 'Dokumen tersimpan' }),
    onError: showError,
  });
  const { title } = DOCUMENTS[kind];

  return (
    <>
      <PageHeader title={title} parent={{ to: orderPath(order.id), label: `Pesanan ${order.orderNo}` }}>
        {document.data && (
          <Button
            leftSection={<IconDownload size={18} />}
            loading={save.isPending}
            onClick={() => save.mutate(document.data.handle)}
          >
            Simpan PDF
          </Button>
        )}
      </PageHeader>
      <Loaded query={document} height={560}>
        {({ handle, bytes }) => <PdfView key={handle} bytes={bytes} label={title} />}
      </Loaded>
    </>
  );
}

export function DocumentPage(): ReactNode {
  const params = useParams();
  const order = useOrder();
  const kind = DOCUMENT_KINDS.find((known) => known === params.kind);
  if (!kind) return <Navigate to="/404" replace />;
  return (
    <Loaded query={order} height={560}>
      {(found) => <OrderDocument order={found} kind={kind} />}
    </Loaded>
  );
}
