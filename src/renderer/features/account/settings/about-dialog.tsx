import { Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useAppState } from '@/renderer/lib/session';
import { Caption, Notice } from '@/renderer/ui/presets';
import { showError, toast } from '@/renderer/ui/toast';
import { useAction } from '@/renderer/ui/use-action';

export function AboutDetails(): ReactNode {
  const { policy } = useAppState();
  const { data: about } = useQuery({ queryKey: ['about'], queryFn: () => invoke('app.about', {}) });
  const licences = useAction(() => invoke('app.licences', {}));
  const report = useMutation({
    mutationFn: () => invoke('app.saveSupportReport', {}),
    onSuccess: (fileName) => fileName !== null && toast.success(fileName, { title: 'Laporan tersimpan' }),
    onError: showError,
  });
  return (
    <Stack gap="sm">
      <div>
        <Text fw={600}>Siplah Desktop {about?.version}</Text>
        <Caption>
          {about?.runtime}
          {policy && ` · Dikelola oleh ${policy.managedBy}`}
        </Caption>
      </div>
      {about?.testingOnly && (
        <Notice color="orange" role="note">
          Paket ini hanya untuk pengujian. Jangan dipakai untuk belanja sungguhan.
        </Notice>
      )}
      <Text c="dimmed">
        Aplikasi ini independen: bukan buatan kementerian maupun mitra SIPLah. Jika ada kendala, kirim laporan
        diagnostik kepada teknisi. Laporan itu tidak memuat nama, sandi, atau isi pesanan.
      </Text>
      <Group gap="xs">
        <Button variant="default" loading={report.isPending} onClick={() => report.mutate()}>
          Simpan laporan diagnostik
        </Button>
        <Button variant="default" loading={licences.isPending} onClick={() => licences.mutate()}>
          Lisensi pihak ketiga
        </Button>
      </Group>
      {licences.data !== undefined && (
        <Modal opened size={820} title="Lisensi pihak ketiga" onClose={licences.reset}>
          <Code block lang="en" tabIndex={0} mah="65vh" style={{ whiteSpace: 'pre-wrap' }}>
            {licences.data}
          </Code>
        </Modal>
      )}
    </Stack>
  );
}

export function AboutDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal opened size={480} title="Tentang Siplah Desktop" onClose={onClose}>
      <AboutDetails />
    </Modal>
  );
}
