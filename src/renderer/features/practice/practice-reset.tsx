import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '@/renderer/ui/use-action';
import { invoke } from '../../lib/bridge';
import { queryClient } from '../../lib/query-client';
import { askToConfirm } from '../../ui/confirm-dialog';
import { Section } from '../../ui/layout';
import { toast } from '../../ui/toast';

export function PracticeReset(): ReactNode {
  const navigate = useNavigate();
  const reset = useAction(async () => {
    await invoke('practice.reset', {});
    queryClient.removeQueries();
    toast.success('Data latihan sudah kembali seperti semula');
    await navigate('/');
  });

  async function ask(): Promise<void> {
    const agreed = await askToConfirm({
      title: 'Atur ulang Mode Latihan?',
      message:
        'Semua pesanan, keranjang, dan draf latihan dihapus, dan akun latihan dikeluarkan. Data di server sungguhan tidak tersentuh.',
      confirmLabel: 'Hapus dan mulai lagi',
      danger: true,
    });
    if (agreed) reset.mutate();
  }

  return (
    <Section title="Mode Latihan">
      <Group justify="space-between" wrap="nowrap">
        <Text c="dimmed">
          Pasar latihan berjalan di komputer ini dengan data fiktif. Dokumennya bertanda LATIHAN dan tidak sah
          untuk SPJ.
        </Text>
        <Button variant="default" flex="none" loading={reset.isPending} onClick={() => void ask()}>
          Atur ulang data latihan
        </Button>
      </Group>
    </Section>
  );
}
