import { Button } from '@mantine/core';
import { IconReceiptTax } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { PromptDialog } from '@/renderer/ui/prompt-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';

export function TaxInvoiceButton({ order: { id: orderId, taxInvoiceFile } }: { order: Order }): ReactNode {
  const upload = useWrite('orderChanges.uploadTaxInvoice', { success: 'Faktur pajak tersimpan' });
  const remove = useWrite('orderChanges.removeTaxInvoice', { success: 'Faktur pajak dihapus' });
  const [open, setOpen] = useState(false);

  async function askToRemove(): Promise<void> {
    const consequence = 'Berkasnya dihapus dari pesanan ini. Anda dapat mengunggah yang baru.';
    if (await askToDelete('faktur pajak', consequence)) await remove.run({ orderId });
  }

  return (
    <>
      <Button
        variant="default"
        loading={remove.pending}
        onClick={() => (taxInvoiceFile ? void askToRemove() : setOpen(true))}
      >
        {taxInvoiceFile ? 'Hapus faktur pajak' : 'Unggah faktur pajak'}
      </Button>
      {open && (
        <PromptDialog
          title="Faktur pajak"
          icon={<IconReceiptTax size={20} />}
          subtitle="Simpan faktur pajak bersama pesanan ini."
          positiveButtonText="Unggah"
          negativeButtonText="Batal"
          inputs={{ file: { type: 'file', label: 'Berkas faktur pajak', isRequired: true } }}
          onClose={() => setOpen(false)}
          onSubmit={async ({ file: { handle } }) =>
            setOpen((await upload.run({ orderId, file: { handle } })).outcome !== 'done')
          }
        />
      )}
    </>
  );
}
