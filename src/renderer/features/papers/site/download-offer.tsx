import { Button, Group, Paper, Select, SimpleGrid, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import { useAccount, useActiveId, useServer } from '@/renderer/lib/session';
import { Loaded } from '@/renderer/ui/loaded';
import { showError, toast } from '@/renderer/ui/toast';
import { useAction } from '@/renderer/ui/use-action';
import { REQUIRED } from '@/shared/api/inputs';
import type { ArchiveView } from '@/shared/bridge/papers';
import type { Download } from '@/shared/bridge/site';
import { namedOrder, orderKey, OTHER_ITEM } from '@/shared/domain/books/spj';
import { DOCUMENT_KINDS, DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { useArchive, useArchiveChange } from '../archive/use-archive';
import { useOtherServer } from '../archive/use-other-server';
import { DocumentDialog } from '../documents/document-dialog';
import { saveDocument } from '../documents/save-document';
import type { OrderInView } from './use-order-in-view';

const ABOVE_DIALOG = { zIndex: 300 };

interface OfferProps {
  download: Download;
  inView: OrderInView | null;
  onKept: () => void;
}

/** Operators name a file after its kind, as in `invoice-PO123.pdf`. The longest name that fits is the likeliest. */
function kindIn(fileName: string): string | undefined {
  const words = `-${fileName.toLowerCase().replaceAll(/[^a-z\d]+/g, '-')}-`;
  return DOCUMENT_KINDS.flatMap((kind) =>
    [DOCUMENTS[kind].wireName, ...(DOCUMENTS[kind].otherNames ?? [])].map((name) => ({ kind, name })),
  )
    .filter(({ name }) => words.includes(`-${name}-`))
    .sort((a, b) => b.name.length - a.name.length)[0]?.kind;
}

function ArchiveForm({
  download,
  inView,
  onKept,
  archive,
}: OfferProps & { archive: ArchiveView }): ReactNode {
  const orders = archive.files.flatMap(({ order, receipt }) => (receipt ? [] : order));
  const items = [...archive.checklist.filter(({ use }) => use !== 'off'), OTHER_ITEM];
  const named = orders.filter((each) => download.fileName.includes(each.orderNo));
  const { id: serverId } = useServer();
  const otherServerOf = useOtherServer();
  // The download came from this server's site, so another server's order is never the guess.
  const orderId =
    named.filter((each) => each.serverId === serverId).sort((a, b) => b.orderNo.length - a.orderNo.length)[0]
      ?.orderId ?? inView?.id;
  const [key, setKey] = useState(orderId === undefined ? null : orderKey({ serverId, orderId }));
  const [itemId, setItemId] = useState(kindIn(download.fileName) ?? inView?.kind ?? null);
  const [tried, setTried] = useState(false);
  const order = orders.find((each) => orderKey(each) === key);
  const item = items.find(({ id }) => id === itemId);
  const filing = useArchiveChange(async ({ accountId }) => {
    if (!order || !item) return;
    const place = { ...namedOrder(order), item: item.id };
    await invoke('site.archiveDownload', { accountId, downloadId: download.id, ...place });
    void queryClient.invalidateQueries({ queryKey: [accountId, 'documents'] });
    toast.success(`${item.label} tersimpan di arsip ${order.orderNo}`);
    onKept();
  });

  if (filing.isSuccess)
    return (
      <Text c="dimmed" mt={4}>
        Diarsipkan sebagai {item?.label} pesanan {order?.orderNo}.
      </Text>
    );
  return (
    <SimpleGrid cols={3} spacing="xs" mt="xs">
      <Select
        label="Pesanan"
        searchable
        limit={50}
        comboboxProps={ABOVE_DIALOG}
        nothingFoundMessage="Tidak ditemukan"
        data={orders.map((each) => ({
          value: orderKey(each),
          label: [each.orderNo, otherServerOf(each)].filter(Boolean).join(' · '),
        }))}
        value={order ? key : null}
        error={tried && !order && REQUIRED}
        onChange={setKey}
      />
      <Select
        label="Jenis dokumen"
        comboboxProps={ABOVE_DIALOG}
        data={items.map(({ id, label }) => ({ value: id, label }))}
        value={item?.id ?? null}
        error={tried && !item && REQUIRED}
        onChange={setItemId}
      />
      <Button
        mt={22}
        loading={filing.isPending}
        onClick={() => (order && item ? filing.mutate(undefined) : setTried(true))}
      >
        Simpan ke arsip
      </Button>
    </SimpleGrid>
  );
}

function ArchiveOffer(props: OfferProps): ReactNode {
  return (
    <Loaded query={useArchive({ accountId: useActiveId(), school: undefined })} height={80}>
      {(archive) => <ArchiveForm {...props} archive={archive} />}
    </Loaded>
  );
}

/** A school may put a PDF in an order's archive. Anything can be saved as a file. */
export function DownloadOffer(props: OfferProps): ReactNode {
  const { download, onKept } = props;
  const accountId = useActiveId();
  const hasArchive = useAccount()?.role === 'buyer';
  const hold = (): Promise<string> => invoke('site.holdDownload', { accountId, downloadId: download.id });
  const view = useAction(hold);
  const save = useMutation({
    mutationFn: async () => saveDocument(accountId, await hold()),
    onSuccess: (isSaved) => isSaved && onKept(),
    onError: showError,
  });
  return (
    <Paper component="section" withBorder p="sm" aria-label={download.fileName}>
      <Group gap="xs" wrap="nowrap">
        <Text fw={600} flex={1} truncate>
          {download.fileName}
        </Text>
        {download.isPdf && (
          <Button variant="default" size="xs" loading={view.isPending} onClick={() => view.mutate()}>
            Lihat
          </Button>
        )}
        <Button variant="default" size="xs" loading={save.isPending} onClick={() => save.mutate()}>
          Simpan sebagai berkas
        </Button>
      </Group>
      {download.isPdf && hasArchive && <ArchiveOffer {...props} />}
      {view.isSuccess && (
        <DocumentDialog title={download.fileName} what={{ made: view.data }} onClose={view.reset} />
      )}
    </Paper>
  );
}
