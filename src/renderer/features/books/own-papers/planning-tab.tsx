import { SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DayInput } from '@/renderer/ui/day-input';
import { Caption } from '@/renderer/ui/presets';
import type { OwnPapersView, PaperSubject } from '@/shared/bridge/own-papers';
import { PAYEE_LIMITS } from '@/shared/domain/books/payees';
import type { Day } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { SpendingsTable, useTicks } from './spendings-table';
import type { Make } from './use-making';

/** Up to this, a school may usually go without a planning document. */
const SMALL_PURCHASE = 1_000_000;
const MAX_REQUIREMENTS = 12;

export function PlanningTab({
  of,
  view,
  make,
}: {
  of: PaperSubject;
  view: OwnPapersView;
  make: Make;
}): ReactNode {
  const isPeriod = 'year' in of;
  const rows = view.spendings.filter(({ isBought }) => isBought || !isPeriod);
  const ticks = useTicks(rows, ({ total }) => !isPeriod || (total ?? 0) > SMALL_PURCHASE);
  const form = useForm({
    initialValues: { ...view.terms, date: null as Day | null },
    validate: {
      requirements: (text) =>
        text.trim().split(/\n+/).length > MAX_REQUIREMENTS
          ? `Paling banyak ${MAX_REQUIREMENTS} baris.`
          : null,
    },
  });
  function makeFor(keys: string[]): void {
    const { date, ...terms } = form.values;
    if (!form.validate().hasErrors) make({ kind: 'planning', of, keys, terms, date });
  }
  if (rows.length === 0) return <Text c="dimmed">Tidak ada belanja barang atau jasa pada periode ini.</Text>;
  return (
    <>
      <SimpleGrid cols={3} mb="xs">
        <TextInput
          label="Waktu serah terima"
          maxLength={PAYEE_LIMITS.purpose}
          {...form.getInputProps('time')}
        />
        <TextInput
          label="Lokasi serah terima"
          placeholder="Di sekolah"
          maxLength={PAYEE_LIMITS.purpose}
          {...form.getInputProps('place')}
        />
        <DayInput
          label="Tanggal dokumen"
          placeholder="Ditulis tangan"
          optional
          {...form.getInputProps('date')}
        />
      </SimpleGrid>
      <Textarea
        label="Persyaratan penyedia, satu tiap baris"
        rows={3}
        maxLength={PAYEE_LIMITS.terms}
        mb="xs"
        {...form.getInputProps('requirements')}
      />
      <Caption>
        Volume diambil dari pesanan, nota, atau kertas kerja ARKAS. Yang tidak diketahui dibiarkan kosong.
      </Caption>
      {isPeriod && (
        <Caption>
          Belanja sampai {formatRupiah(SMALL_PURCHASE)} umumnya tidak memerlukannya, jadi tidak dicentang.
          Ikuti ketentuan dinas Anda.
        </Caption>
      )}
      <SpendingsTable rows={rows} ticks={ticks} makeLabel="Buat dokumen perencanaan" onMake={makeFor} />
    </>
  );
}
