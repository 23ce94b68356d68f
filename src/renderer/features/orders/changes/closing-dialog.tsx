import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconDownload, IconFileText } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { FileField } from '@/renderer/ui/file-field';
import { useAction } from '@/renderer/ui/use-action';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import type { HeldFile } from '@/shared/bridge/data';
import { CLOSING_REASONS, FILE_REQUIRED } from '@/shared/domain/orders/order-changes';
import { DocumentDialog } from '../../papers/documents/document-dialog';
import { saveDocument } from '../../papers/documents/save-document';
import type { OrderDialogProps } from '../order-step';
import { NO_REASON, ReasonField, reasonText } from './reason-field';

/** A cancellation that the seller leaves unanswered, and an order with a BAST, are worded differently. */
const WORDING = {
  cancelling: { title: 'Pengajuan Pembatalan Transaksi', button: 'Ajukan Pembatalan' },
  settling: { title: 'Pengajuan Penyelesaian Transaksi', button: 'Ajukan Penyelesaian' },
};

export function ClosingDialog({
  order: { id: orderId, orderNo, status },
  onClose,
}: OrderDialogProps): ReactNode {
  const accountId = useActiveId();
  const close = useWrite('orderChanges.requestClosing', {
    progress: PROCESSING,
    success: 'Pengajuan terkirim ke operator',
  });
  const [reason, setReason] = useState(NO_REASON);
  const [file, setFile] = useState<HeldFile | null>(null);
  const [isWriting, setWriting] = useState(false);
  const [tried, setTried] = useState(false);
  const { title, button } = WORDING[status === 'canceling' ? 'cancelling' : 'settling'];
  const template = useAction(async () => {
    const { handle } = await invoke('documents.open', {
      accountId,
      what: { orderId, orderNo, kind: 'closing' },
    });
    await saveDocument(accountId, handle);
  });

  async function send(): Promise<void> {
    setTried(true);
    if (file && reasonText(reason) !== '')
      await close.run({ orderId, reason: reasonText(reason), file: { handle: file.handle } });
  }

  return (
    <Modal opened onClose={onClose} title={title} size="lg" closeOnEscape={!isWriting}>
      <Stack gap="sm">
        <Text c="dimmed">
          Operator menutup pesanan berdasarkan surat sekolah. Pilih alasannya, cetak suratnya, tanda tangani
          di atas meterai, lalu unggah hasil pindaiannya.
        </Text>
        <ReasonField reasons={CLOSING_REASONS} value={reason} tried={tried} onChange={setReason} />
        <Group gap="xs">
          <Button variant="default" leftSection={<IconFileText size={16} />} onClick={() => setWriting(true)}>
            Buat surat
          </Button>
          <Button
            variant="subtle"
            leftSection={<IconDownload size={16} />}
            loading={template.isPending}
            onClick={() => template.mutate()}
          >
            Unduh templat
          </Button>
        </Group>
        <FileField
          label="Surat yang sudah ditandatangani"
          purpose="letter"
          withAsterisk
          value={file}
          error={tried && !file && FILE_REQUIRED}
          onChange={setFile}
        />
      </Stack>
      <DialogButtons
        confirmLabel={button}
        cancelLabel="Kembali"
        danger
        busy={close.pending}
        onCancel={onClose}
        onConfirm={() => void send()}
      />
      {isWriting && (
        <DocumentDialog
          title="Surat Pembatalan"
          note="Terisi dari data pesanan. Periksa sebelum dicetak."
          what={{ cancellationLetter: { orderId, reason: reasonText(reason) } }}
          onClose={() => setWriting(false)}
        />
      )}
    </Modal>
  );
}
