import { useState, type ReactNode } from 'react';
import type { HeldFile } from '@/shared/bridge/contract';
import { FILE_REQUIRED } from '@/shared/domain/order-changes';
import { useWrite } from '../../lib/use-write';
import { FileField } from '../../ui/file-field';
import { FormDialog } from '../../ui/form-dialog';
import { UploadBar } from '../../ui/upload-bar';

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
