import { Button, Group, Stack, UnstyledButton } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { Empty } from '@/renderer/ui/empty';
import { Facts } from '@/renderer/ui/facts';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Caption } from '@/renderer/ui/presets';
import type { YearBooks } from '@/shared/bridge/books';
import { CARDS, isCapitalised, unitCostOf, type Asset } from '@/shared/domain/books/asset-register';
import { formatAmountOf } from '@/shared/domain/books/receipt';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { useArchiveChange, useSchool, useSchoolCaption } from '../../papers/archive/use-archive';
import { DocumentDialog } from '../../papers/documents/document-dialog';
import { useDocument } from '../../papers/documents/viewer';
import { WithSchool, YearOfBooks } from '../books-frame';
import { AssetDialog } from './asset-dialog';
import { SourceLink } from './source-link';
import { Units } from './units';

const PARENT = { to: '/aset', label: 'Aset' };

function Photo({ file, name }: { file: string; name: string }): ReactNode {
  const what = { assetPhoto: { file, school: useSchool().school } };
  const { data, isError } = useDocument(what);
  const [isOpen, setOpen] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(new Blob(data ? [data.bytes.slice()] : [])));
      return () => URL.revokeObjectURL(url);
    },
    [data],
  );
  if (!data) return isError && <Caption>Fotonya tidak ada lagi di folder arsip.</Caption>;
  return (
    <>
      <UnstyledButton flex="none" onClick={() => setOpen(true)}>
        <img ref={show} alt={`Foto ${name}`} width={220} height={165} style={{ objectFit: 'contain' }} />
      </UnstyledButton>
      {isOpen && <DocumentDialog title={name} what={what} onClose={() => setOpen(false)} />}
    </>
  );
}

function AssetView({ asset, books }: { asset: Asset; books: YearBooks }): ReactNode {
  const { id, name, card, source, units, photo } = asset;
  const navigate = useNavigate();
  const remove = useArchiveChange(async (scope) => {
    await invoke('assets.remove', { ...scope, id });
    await navigate(PARENT.to, { replace: true });
  });
  async function askToRemove(): Promise<void> {
    const consequence = `Ini untuk catatan yang keliru. Nomor registernya tidak dipakai lagi${source ? ', dan belanjanya diusulkan kembali' : ''}. Untuk barang yang rusak atau hilang, pilih “Hapuskan”.`;
    if (await askToDelete(`catatan “${name}”`, consequence)) remove.mutate();
  }
  const facts = {
    Golongan: `${CARDS[card]}${isCapitalised(card, unitCostOf(asset), books.rules) ? '' : ', ekstrakomptabel'}`,
    'Kode barang': asset.code || 'Belum diisi',
    [card === 'E' ? 'Pencipta dan penerbit' : 'Merek dan tipe']: asset.make,
    Diperoleh: [formatDate(asset.date), asset.origin].filter(Boolean).join(', '),
    Nilai: `${formatRupiah(asset.total)}, untuk ${formatAmountOf({ quantity: units.length, unit: asset.unit || 'unit' })}`,
    'Harga satuan': formatRupiah(unitCostOf(asset)),
    Dokumen: asset.document,
    'Dari belanja': source && <SourceLink source={source} />,
    'Nilai belanjanya': source && source.amount !== asset.total && formatRupiah(source.amount),
    Keterangan: asset.note,
  };
  return (
    <>
      <PageHeader title={name} parent={PARENT} subtitle={useSchoolCaption()}>
        <Button variant="default" loading={remove.isPending} onClick={() => void askToRemove()}>
          Hapus catatan
        </Button>
        <DialogButton label="Ubah aset">
          {(close) => <AssetDialog books={books} asset={asset} onClose={close} />}
        </DialogButton>
      </PageHeader>
      <Stack>
        <Section title="Rincian">
          <Group justify="space-between" align="flex-start" wrap="nowrap">
            <Facts facts={facts} />
            {photo && <Photo file={photo} name={name} />}
          </Group>
        </Section>
        <Units asset={asset} assets={books.assets} />
      </Stack>
    </>
  );
}

export function AssetPage(): ReactNode {
  const { id } = useParams();
  function content(books: YearBooks): ReactNode {
    const asset = books.assets.find((each) => each.id === id);
    if (asset) return <AssetView asset={asset} books={books} />;
    return (
      <>
        <PageHeader title="Aset" parent={PARENT} />
        <Empty
          icon={<IconTag />}
          title="Aset ini tidak ada"
          description="Catatannya sudah dihapus, atau milik sekolah lain."
        />
      </>
    );
  }
  return <WithSchool>{() => <YearOfBooks>{content}</YearOfBooks>}</WithSchool>;
}
