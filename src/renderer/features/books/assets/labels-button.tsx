import { Button } from '@mantine/core';
import { IconQrcode } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import type { ChannelInput } from '@/shared/bridge/contract';
import { useMadePaper } from '../use-made-paper';

export function LabelsButton({ of }: Pick<ChannelInput<'assets.labels'>, 'of'>): ReactNode {
  const { show, dialogs } = useMadePaper();
  const make = (): Promise<boolean> =>
    show(
      (making) => invoke('assets.labels', { ...making, of }),
      'Cetak di kertas stiker, lalu gunting pada garisnya.',
    );
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconQrcode size={18} />}
        disabled={of.length === 0}
        onClick={() => void make()}
      >
        Cetak label
      </Button>
      {dialogs}
    </>
  );
}
