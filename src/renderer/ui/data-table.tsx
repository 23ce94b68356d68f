import { Table, type TableProps, type TableTdProps, type TableThProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rupiah } from '@/shared/domain/money';
import { Money } from './money';

type Heading = Pick<TableThProps, 'w' | 'ta' | 'pl' | 'pr' | 'visibleFrom'> & { title?: ReactNode };

/** A column without a title gets a plain cell, since a screen reader would announce an empty heading. */
function HeadCell({ title, ...props }: Heading): ReactNode {
  return title === undefined ? <Table.Td {...props} /> : <Table.Th {...props}>{title}</Table.Th>;
}

interface DataTableProps extends TableProps {
  /** A column that is false is left out. */
  head?: (string | Heading | false)[];
}

/** A table whose children are its rows. */
export function DataTable({ head, children, ...props }: DataTableProps): ReactNode {
  const headings = head?.map((each) => (typeof each === 'string' ? { title: each } : each));
  return (
    <Table {...props}>
      {headings && (
        <Table.Thead>
          <Table.Tr>{headings.map((each, index) => each && <HeadCell key={index} {...each} />)}</Table.Tr>
        </Table.Thead>
      )}
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  );
}

export function MoneyCell({ amount, fw, ...props }: TableTdProps & { amount: Rupiah | null }): ReactNode {
  return (
    <Table.Td ta="right" {...props}>
      <Money amount={amount} fw={fw} />
    </Table.Td>
  );
}
