import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '@/renderer/ui/data-table';
import { Deadline } from '@/renderer/ui/deadline';
import { Section } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { useFirstFew } from '@/renderer/ui/use-first-few';
import type { Day } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';

const SHOWN_AT_FIRST = 6;

interface TaskRow {
  key: string;
  deadline: Day;
  says: string;
  about: (string | false | null | undefined)[];
  amount?: Rupiah | null;
  button: string;
  to: string;
}

/** What waits on a school or a shop, in the order given. The `leading` ones are never folded away. */
export function TaskList({
  tasks,
  none,
  leading = 0,
}: {
  tasks: TaskRow[];
  none: string;
  leading?: number;
}): ReactNode {
  const { rows, toggle } = useFirstFew(tasks, Math.max(leading, SHOWN_AT_FIRST));
  return (
    <Section title="Perlu tindakan" aside={toggle}>
      {tasks.length === 0 && <Text c="dimmed">{none}</Text>}
      <DataTable verticalSpacing={5}>
        {rows.map(({ key, deadline, says, about, amount, button, to }) => (
          <Table.Tr key={key}>
            <Table.Td pl={0} w={124}>
              <Deadline deadline={deadline} />
            </Table.Td>
            <Table.Td>
              <Text fw={600}>{says}</Text>
              <Caption>{about.filter(Boolean).join(' · ')}</Caption>
            </Table.Td>
            <Table.Td ta="right">{amount !== undefined && <Money amount={amount} />}</Table.Td>
            <Table.Td w={146} pr={0}>
              <ButtonLink to={to} size="xs" variant="light" fullWidth>
                {button}
              </ButtonLink>
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      {rows.some(({ amount }) => amount) && (
        <Caption ta="right">Jumlah termasuk pajak dan ongkos kirim.</Caption>
      )}
    </Section>
  );
}
