import { Button, Modal, Radio, Stack, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { CANCELLATION_REASONS, MAX_CANCELLATION_REASON } from '@/shared/domain/order-limits';
import { useWrite } from '../../lib/use-write';
import { DialogButtons } from '../../ui/dialog-buttons';

const OTHER = 'Alasan lain';
const REASON_REQUIRED = 'Alasan pengajuan wajib di isi';

function CancelDialog({ orderId, onClose }: { orderId: string; onClose: () => void }): ReactNode {
  const cancel = useWrite('orders.cancel', {
    progress: 'Membatalkan transaksi...',
    success: 'Pesanan dibatalkan',
  });
  const form = useForm({
    initialValues: { reason: '', other: '' },
    validate: {
      reason: (reason) => (reason === '' ? REASON_REQUIRED : null),
      other: (other, { reason }) => (reason === OTHER && other.trim() === '' ? REASON_REQUIRED : null),
    },
  });
  const submit = form.onSubmit(async ({ reason, other }) => {
    const { outcome } = await cancel.run({ orderId, reason: reason === OTHER ? other : reason });
    if (outcome === 'done') onClose();
  });

  return (
    <Modal opened onClose={onClose} title="Pembatalan Transaksi">
      <form onSubmit={submit}>
        <Radio.Group label="Alasan pembatalan" withAsterisk {...form.getInputProps('reason')}>
          <Stack gap={8} my="xs">
            {[...CANCELLATION_REASONS, OTHER].map((reason) => (
              <Radio key={reason} value={reason} label={reason} />
            ))}
          </Stack>
        </Radio.Group>
        {form.values.reason === OTHER && (
          <Textarea
            aria-label="Tulis alasan"
            maxLength={MAX_CANCELLATION_REASON}
            description={`${form.values.other.length}/${MAX_CANCELLATION_REASON}`}
            {...form.getInputProps('other')}
          />
        )}
        <DialogButtons
          confirmLabel="Batalkan Pesanan"
          cancelLabel="Kembali"
          danger
          busy={cancel.pending}
          onCancel={onClose}
        />
      </form>
    </Modal>
  );
}

export function CancelButton({ orderId }: { orderId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        Batalkan
      </Button>
      {open && <CancelDialog orderId={orderId} onClose={() => setOpen(false)} />}
    </>
  );
}
