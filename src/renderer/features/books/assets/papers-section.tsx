import { Button, Group, Select } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { optionsOf } from '@/renderer/lib/options';
import { DayInput } from '@/renderer/ui/day-input';
import { StackedSection } from '@/renderer/ui/layout';
import { Caption } from '@/renderer/ui/presets';
import type { YearBooks } from '@/shared/bridge/books';
import type { AskedAssetPaper } from '@/shared/domain/books/asset-papers';
import { CARDS, roomsOf } from '@/shared/domain/books/asset-register';
import type { Day } from '@/shared/domain/dates';
import { PeriodSelects, usePeriod } from '../../papers/archive/pickers';
import { useSchool, useSchoolToday } from '../../papers/archive/use-archive';
import { ExportButton } from '../../papers/exports/export-button';
import { Signers } from '../signers';
import { useMadePaper } from '../use-made-paper';

type Paper = AskedAssetPaper['paper'];

const PAPERS: Record<Paper, string> = {
  B: CARDS.B,
  E: CARDS.E,
  room: 'Kartu inventaris ruangan',
  recap: 'Rekap pembelian aset',
};

export function PapersSection({ books }: { books: YearBooks }): ReactNode {
  const [{ school }, today] = [useSchool(), useSchoolToday()];
  const { show, dialogs } = useMadePaper();
  const rooms = roomsOf(books.assets.flatMap(({ units }) => units));
  const months = books.assets.flatMap(({ date }) =>
    date.startsWith(String(books.year)) ? Number(date.slice(5, 7)) : [],
  );
  const period = usePeriod(books, months.length > 0 ? Math.max(...months) : undefined);
  const [paper, setPaper] = useState<Paper>('B');
  const [date, setDate] = useState<Day | null>(today);
  const [chosenRoom, setRoom] = useState<string | null>(null);
  const room = chosenRoom ?? rooms[0] ?? '';
  const dated = { date: date ?? today };
  const asked: AskedAssetPaper =
    paper === 'recap'
      ? { ...dated, paper, period }
      : paper === 'room'
        ? { ...dated, paper, room }
        : { ...dated, paper };
  const disabled = date === null || (paper === 'room' && room === '');
  return (
    <StackedSection title="KIB dan laporan">
      <Group gap="xs" align="flex-start">
        <Select
          label="Laporan"
          w={300}
          data={optionsOf(PAPERS)}
          value={paper}
          onChange={(picked) => setPaper(picked as Paper)}
        />
        <DayInput
          label={paper === 'recap' ? 'Tanggal laporan' : 'Keadaan per tanggal'}
          w={190}
          value={date}
          onChange={setDate}
        />
        {paper === 'room' && (
          <Select
            label="Ruang"
            w={240}
            placeholder="Belum ada aset yang diberi ruang"
            data={rooms}
            value={room || null}
            onChange={setRoom}
          />
        )}
      </Group>
      {paper === 'recap' && (
        <>
          <Group gap="xs">
            <PeriodSelects view={books} period={period} />
          </Group>
          <Caption>
            Sekolah negeri mengirim rekap ini ke dinas tiap bulan, paling lambat tanggal 5 (Permendagri
            3/2023).
          </Caption>
        </>
      )}
      <Signers month={dated.date.slice(0, 7)} />
      <Group gap="xs">
        <Button
          leftSection={<IconPrinter size={18} />}
          disabled={disabled}
          onClick={() =>
            void show((making) => invoke('assets.paper', { ...making, asked }), 'Belum ditandatangani.')
          }
        >
          Buat PDF
        </Button>
        <ExportButton what={{ kind: 'assets', asked, school }} label="Simpan Excel" disabled={disabled} />
      </Group>
      {dialogs}
    </StackedSection>
  );
}
