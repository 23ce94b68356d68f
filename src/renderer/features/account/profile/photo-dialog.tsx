import { useState, type ReactNode } from 'react';
import { FileField } from '@/renderer/ui/file-field';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { UploadBar } from '@/renderer/ui/upload-bar';
import { useWrite } from '@/renderer/ui/use-write';
import type { HeldFile } from '@/shared/bridge/data';
import { FILE_REQUIRED } from '@/shared/domain/orders/order-changes';

export function PhotoDialog({ onClose }: { onClose: () => void }): ReactNode {
  const upload = useWrite('account.uploadPhoto', { success: 'Foto diganti' });
  const [file, setFile] = useState<HeldFile | null>(null);
  const [tried, setTried] = useState(false);
  async function send(): Promise<void> {
    setTried(true);
    if (file && (await upload.run({ handle: file.handle })).outcome === 'done') onClose();
  }
  return (
    <FormDialog
      title="Unggah foto profil"
      confirmLabel="Unggah"
      busy={upload.pending}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <FileField
        label="Foto, sebaiknya 228 × 228 piksel"
        purpose="photo"
        value={file}
        disabled={upload.pending}
        error={tried && !file && FILE_REQUIRED}
        onChange={setFile}
      />
      <UploadBar percent={upload.uploaded} />
    </FormDialog>
  );
}
