import { Checkbox, Grid, Select, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { optionsOf } from '@/renderer/lib/options';
import { CountInput } from '@/renderer/ui/count-input';
import { DayInput } from '@/renderer/ui/day-input';
import { FileField } from '@/renderer/ui/file-field';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Caption } from '@/renderer/ui/presets';
import { EMPTY_FIELD } from '@/renderer/ui/prompt-dialog';
import { assetFacts } from '@/shared/bridge/assets';
import type { YearBooks } from '@/shared/bridge/books';
import type { HeldFile } from '@/shared/bridge/data';
import {
  ASSET_LIMITS,
  CARDS,
  formatRegisterNos,
  isCapitalised,
  type Asset,
  type AssetFacts,
} from '@/shared/domain/books/asset-register';
import { factsOf, type AssetProposal } from '@/shared/domain/books/assets';
import type { Day } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { useArchiveChange, useSchoolToday } from '../../papers/archive/use-archive';
import { amountIn, HolderField, moneyProblem, proposedIn, quantityProblem, RoomField } from './fields';

interface Values extends Omit<AssetFacts, 'total' | 'date'> {
  total: string;
  date: Day | null;
  quantity: string;
  room: string;
  holder: string;
  serials: string;
  photo: HeldFile | null;
  dropsPhoto: boolean;
}

/** With neither an `asset` nor a `proposal`, it adds an entry by hand. */
interface AssetDialogProps {
  books: YearBooks;
  asset?: Asset;
  proposal?: AssetProposal;
  onClose: () => void;
}

const BLANK = {
  card: 'B',
  name: '',
  code: '',
  make: '',
  origin: '',
  document: '',
  unit: '',
  note: '',
} as const;

function valuesOf({ books, asset, proposal }: AssetDialogProps): Values {
  const facts = asset ? assetFacts.parse(asset) : proposal && factsOf(proposal, books.assets);
  return {
    ...(facts ?? { ...BLANK, date: null }),
    total: String(facts?.total ?? ''),
    quantity: String(asset?.units.length ?? (proposal ? (proposal.quantity ?? '') : 1)),
    room: '',
    holder: '',
    serials: '',
    photo: null,
    dropsPhoto: false,
  };
}

/** A column pasted from a spreadsheet has one on each line. */
const serialsIn = (typed: string): string[] => typed.split(/[\n\t]/).flatMap((serial) => serial.trim() || []);

function serialsProblem(typed: string, { quantity }: Values): string | null {
  const serials = serialsIn(typed);
  const twice = serials.find((serial, index) => serials.indexOf(serial) < index);
  if (serials.some(({ length }) => length > ASSET_LIMITS.line))
    return 'Tulis satu nomor seri pada tiap baris.';
  if (twice) return `${twice} tertulis dua kali.`;
  return serials.length > Number(quantity || Infinity)
    ? `Ada ${serials.length} nomor seri untuk ${quantity} unit.`
    : null;
}

function costNote({ total, quantity, card }: Values, { books, asset, proposal }: AssetDialogProps): string {
  if (quantityProblem(quantity) !== null)
    return proposal ? 'Buku kas tidak menyebut jumlah barang. Isi menurut nota atau fakturnya.' : '';
  if (moneyProblem(total) !== null) return '';
  const cost = Math.round(amountIn(total) / Number(quantity));
  const spent = (asset?.source ?? proposal)?.amount;
  const dropped = asset?.units.slice(Number(quantity)) ?? [];
  return [
    `Harga satuan ${formatRupiah(cost)}, termasuk pajak dan ongkos kirim.`,
    proposal?.isQuantityFromPlan && 'Jumlah dihitung dari harga di RKAS, jadi cocokkan dengan notanya.',
    !isCapitalised(card, cost, books.rules) &&
      'Tidak melewati batas kapitalisasi, jadi dicatat ekstrakomptabel.',
    spent !== undefined &&
      amountIn(total) < spent &&
      `Belanjanya ${formatRupiah(spent)}. Jika sisanya barang lain, catat lewat “Tambah aset”.`,
    dropped.length > 0 && `Nomor ${formatRegisterNos(dropped)} dibuang dan tidak dipakai lagi.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function AssetDialog(props: AssetDialogProps): ReactNode {
  const { books, asset, proposal, onClose } = props;
  const today = useSchoolToday();
  const [id] = useState(() => asset?.id ?? crypto.randomUUID());
  function dateProblem(date: Day | null): string | null {
    if (date === null) return EMPTY_FIELD;
    // A cash book's own date is taken as it is.
    return date > today && date !== (asset ?? proposal)?.date ? 'Tanggal ini belum tiba.' : null;
  }
  const form = useForm<Values>({
    initialValues: valuesOf(props),
    validate: {
      name: (name) => (name.trim() === '' ? EMPTY_FIELD : null),
      date: dateProblem,
      quantity: quantityProblem,
      total: moneyProblem,
      serials: serialsProblem,
    },
  });
  const save = useArchiveChange((scope, values: Values) => {
    const facts = assetFacts.parse({ ...values, total: amountIn(values.total) });
    const [quantity, photo] = [Number(values.quantity), values.photo?.handle ?? null];
    if (asset)
      return invoke('assets.change', {
        ...scope,
        id,
        facts: Object.fromEntries(Object.entries(facts).filter(([name]) => form.isDirty(name))),
        quantity: form.isDirty('quantity') ? quantity : undefined,
        photo: photo ?? (values.dropsPhoto ? null : undefined),
      });
    const { room, holder, serials } = values;
    const proposed = proposal ? proposedIn(books.year, proposal) : null;
    const entry = { id, proposed, facts, quantity, room, holder, serials: serialsIn(serials), photo };
    return invoke('assets.add', { ...scope, entries: [entry] });
  });
  const text = (name: keyof Values, label: string, span: number, placeholder?: string): ReactNode => (
    <Grid.Col span={span}>
      <TextInput
        label={label}
        placeholder={placeholder}
        maxLength={name === 'note' ? ASSET_LIMITS.note : ASSET_LIMITS.line}
        {...form.getInputProps(name)}
      />
    </Grid.Col>
  );
  return (
    <FormDialog
      title={asset ? 'Ubah aset' : 'Catat aset'}
      size={820}
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit((values) => save.mutate(values, { onSuccess: onClose }))}
    >
      <Grid gap="xs">
        <Grid.Col span={7}>
          <TextInput
            label="Nama barang"
            withAsterisk
            maxLength={ASSET_LIMITS.name}
            data-autofocus
            {...form.getInputProps('name')}
          />
        </Grid.Col>
        <Grid.Col span={5}>
          <Select label="Golongan" data={optionsOf(CARDS)} {...form.getInputProps('card')} />
        </Grid.Col>
        <Grid.Col span={2}>
          <CountInput label="Jumlah" withAsterisk {...form.getInputProps('quantity')} />
        </Grid.Col>
        {text('unit', 'Satuan', 2)}
        <Grid.Col span={3}>
          <MoneyInput label="Nilai seluruhnya" withAsterisk {...form.getInputProps('total')} />
        </Grid.Col>
        <Grid.Col span={5}>
          <DayInput label="Tanggal perolehan" withAsterisk {...form.getInputProps('date')} />
        </Grid.Col>
        <Grid.Col span={12} mt={-6}>
          <Caption>{costNote(form.values, props)}</Caption>
        </Grid.Col>
        {text('code', 'Kode barang', 4, 'Dari dinas, bukan kode rekening')}
        {text('make', form.values.card === 'E' ? 'Pencipta dan penerbit' : 'Merek dan tipe', 8)}
        {text('origin', 'Asal', 4, 'Sumber dana atau pemberi hibah')}
        {text('document', 'Dokumen', 4, 'Nomor bukti atau BAST')}
        {text('note', 'Keterangan', 4)}
        {!asset && (
          <>
            <Grid.Col span={4}>
              <RoomField assets={books.assets} {...form.getInputProps('room')} />
            </Grid.Col>
            <Grid.Col span={4}>
              <HolderField assets={books.assets} {...form.getInputProps('holder')} />
            </Grid.Col>
            <Grid.Col span={4}>
              <Textarea
                label="Nomor seri"
                placeholder="Satu baris untuk tiap unit"
                autosize
                maxRows={4}
                {...form.getInputProps('serials')}
              />
            </Grid.Col>
          </>
        )}
      </Grid>
      <FileField
        label={asset?.photo ? 'Ganti foto' : 'Foto'}
        purpose="photo"
        {...form.getInputProps('photo')}
        value={form.values.photo}
      />
      {asset?.photo && !form.values.photo && (
        <Checkbox label="Lepas foto yang ada" {...form.getInputProps('dropsPhoto', { type: 'checkbox' })} />
      )}
    </FormDialog>
  );
}
