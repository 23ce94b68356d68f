import { Button, Group, Modal, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import type { Visit } from '@/renderer/lib/site-visit';
import { CopyButton } from '@/renderer/ui/copy-button';
import { DataTable } from '@/renderer/ui/data-table';
import { Notice } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import type { SiteVisit } from '@/shared/bridge/site';
import { DownloadOffer } from './download-offer';
import { useOrderInView } from './use-order-in-view';

const WHAT_TO_DO: Record<SiteVisit['page'], string> = {
  checkout:
    'Pesanan dibuat di situs operator, yang terbuka di jendela lain. Di sana, pilih sumber dana, petakan belanja ke kegiatan dalam RKAS yang sudah disahkan, lalu buat pesanannya. Tutup jendela itu setelah selesai.',
  home: 'Situs operator terbuka di jendela lain. Dokumen yang Anda unduh di sana muncul di sini. Tutup jendela itu setelah selesai.',
};

/** Stays while the operator's site is open, with what the user needs there and what they download. */
export function SiteDialog({ visit }: { visit: Visit }): ReactNode {
  const accountId = useActiveId();
  const order = useOrderInView();
  const { page, atHand, isOpen, problem, downloads, keep, end } = visit;
  const shown = [...atHand, ...(order ? [{ label: 'Nomor pesanan', text: order.orderNo }] : [])];
  return (
    <Modal
      opened
      size={760}
      zIndex={210}
      title="Situs operator"
      withCloseButton={false}
      closeOnEscape={false}
      closeOnClickOutside={false}
      onClose={end}
    >
      <Stack gap="sm">
        {isOpen && <Text>{WHAT_TO_DO[page]}</Text>}
        {problem !== null && <Notice color="red">{problem}</Notice>}
        {isOpen && shown.length > 0 && (
          <DataTable withTableBorder verticalSpacing={4}>
            {shown.map(({ label, text }, index) => (
              <Table.Tr key={index}>
                <Table.Th scope="row" fw={500} w={260}>
                  {label}
                </Table.Th>
                <Table.Td>{text}</Table.Td>
                <Table.Td ta="right">
                  <CopyButton label={label} text={text} />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        )}
        {downloads.map((download) => (
          <DownloadOffer
            key={download.id}
            download={download}
            inView={order}
            onKept={() => keep(download.id)}
          />
        ))}
      </Stack>
      <Group justify="flex-end" gap="xs" mt="lg">
        {isOpen ? (
          <>
            <Button
              variant="default"
              onClick={() => void invoke('site.close', { accountId }).catch(showError)}
            >
              Tutup situs
            </Button>
            <Button onClick={() => void invoke('site.show', { accountId }).catch(showError)}>
              Kembali ke situs
            </Button>
          </>
        ) : (
          <Button variant="default" onClick={end}>
            {downloads.some(({ isKept }) => !isKept) ? 'Tutup tanpa menyimpan' : 'Tutup'}
          </Button>
        )}
      </Group>
    </Modal>
  );
}
