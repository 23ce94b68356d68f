import { Group, Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { Notice } from '@/renderer/ui/presets';
import type { YearBooks } from '@/shared/bridge/books';
import { unregisteredAssets } from '@/shared/domain/books/assets';
import { BooksFrame } from '../books-frame';
import { OpenFilesButton } from '../open-files';
import { AssetDialog } from './asset-dialog';
import { PapersSection } from './papers-section';
import { Declined, Proposals } from './proposals';
import { Register } from './register';
import { ThresholdsDialog } from './thresholds-dialog';

function Papers({ books }: { books: YearBooks }): ReactNode {
  const waiting = unregisteredAssets(books).length;
  return (
    <>
      {waiting > 0 && (
        <Notice color="orange">
          {waiting} belanja modal tahun {books.year} belum dicatat sebagai aset, jadi tidak tercantum di
          laporan.
        </Notice>
      )}
      <PapersSection books={books} />
    </>
  );
}

function Assets({ books }: { books: YearBooks }): ReactNode {
  const params = useListParams();
  const tab = params.get('tab') === 'laporan' ? 'laporan' : 'daftar';
  return (
    <Tabs value={tab} keepMounted={false} onChange={(picked) => params.set({ tab: picked })}>
      <Group gap="xs" mb="sm">
        <Tabs.List mr="auto">
          <Tabs.Tab value="daftar">Daftar</Tabs.Tab>
          <Tabs.Tab value="laporan">KIB dan laporan</Tabs.Tab>
        </Tabs.List>
        <DialogButton label="Batas kapitalisasi">
          {(close) => <ThresholdsDialog rules={books.rules} onClose={close} />}
        </DialogButton>
        <DialogButton label="Tambah aset">
          {(close) => <AssetDialog books={books} onClose={close} />}
        </DialogButton>
      </Group>
      <Tabs.Panel value="daftar">
        <Stack>
          <Proposals books={books} />
          <Register books={books} />
          <Declined books={books} />
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="laporan">
        <Stack>
          <Papers books={books} />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}

export function AssetsPage(): ReactNode {
  return (
    <BooksFrame title="Aset" actions={<OpenFilesButton />}>
      {(books) => <Assets books={books} />}
    </BooksFrame>
  );
}
