import { Button, Group, Table, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { DataTable } from '@/renderer/ui/data-table';
import { DayInput } from '@/renderer/ui/day-input';
import { Caption } from '@/renderer/ui/presets';
import type { Period } from '@/shared/domain/books/periods';
import { REPORT_KINDS, REPORTS } from '@/shared/domain/books/reports';
import type { Day } from '@/shared/domain/dates';
import { useSchool, useSchoolToday } from '../../papers/archive/use-archive';
import { ExportButton } from '../../papers/exports/export-button';
import type { Make } from './use-making';

export function ReportsTab({ period, make }: { period: Period; make: Make }): ReactNode {
  const { school } = useSchool();
  const [date, setDate] = useState<Day | null>(useSchoolToday());
  return (
    <>
      <DayInput label="Tanggal laporan" w={200} mb="xs" value={date} onChange={setDate} />
      <DataTable>
        {REPORT_KINDS.map((report) => {
          const what = { kind: 'report', report, period, date: date ?? '' } as const;
          return (
            <Table.Tr key={report}>
              <Table.Th scope="row" pl={0}>
                <Text fw={500}>{REPORTS[report].title}</Text>
                <Caption>{REPORTS[report].about}</Caption>
              </Table.Th>
              <Table.Td pr={0}>
                <Group gap="xs" justify="flex-end">
                  <ExportButton what={{ ...what, school }} label="Simpan Excel" disabled={date === null} />
                  <Button
                    variant="default"
                    leftSection={<IconPrinter size={18} />}
                    disabled={date === null}
                    onClick={() => make(what)}
                  >
                    Buat PDF
                  </Button>
                </Group>
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
      <Caption mt="xs">
        Nama kegiatan dan rekening diambil dari RKAS tahunan, jika berkasnya sudah dibuka.
      </Caption>
    </>
  );
}
