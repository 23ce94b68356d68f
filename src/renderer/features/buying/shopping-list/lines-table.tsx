import { Badge, Button, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Money } from '@/renderer/ui/money';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { formatNumber, formatRupiah, MISSING } from '@/shared/domain/money';
import { withTax } from '@/shared/domain/orders/tax';
import type { LineStatus } from './line-status';
import type { Match } from './needs';
import { FILL_OUTCOMES, type Fill } from './use-fill';

interface LinesTableProps {
  statuses: LineStatus[];
  fill: Fill;
  onEdit: (match: Match) => void;
}

function LineRow({
  status,
  fill,
  onEdit,
}: Omit<LinesTableProps, 'statuses'> & { status: LineStatus }): ReactNode {
  const { match, pick, label, notes, overBudget } = status;
  const { line } = match;
  const result = pick && fill.results.get(pick.product.id);
  const price = pick && withTax(pick.unit);
  return (
    <Table.Tr style={{ verticalAlign: 'top', overflowWrap: 'anywhere' }}>
      <Table.Td c="dimmed">{line.row}</Table.Td>
      <Table.Td>
        <Text td={line.omitted ? 'line-through' : undefined}>{line.name || MISSING}</Text>
        {line.detail && <Text size="xs">{line.detail}</Text>}
        <Caption>
          {line.quantity === null ? MISSING : formatNumber(line.quantity)} {line.unit}
          {line.budget !== null && ` · anggaran ${formatRupiah(line.budget)}`}
        </Caption>
      </Table.Td>
      <Table.Td>
        {pick ? (
          <>
            <TextLink to={productPath(pick.product)}>{pick.product.name}</TextLink>
            <Caption>{pick.product.merchantName}</Caption>
          </>
        ) : (
          <Badge color={line.omitted || (!match.lookup && line.problems.length === 0) ? 'gray' : 'orange'}>
            {label}
          </Badge>
        )}
        {result && (
          <Badge color={FILL_OUTCOMES[result.outcome].color}>{FILL_OUTCOMES[result.outcome].label}</Badge>
        )}
        {[...(result?.message ? [result.message] : []), ...notes].map((note) => (
          <Text key={note} size="xs">
            {note}
          </Text>
        ))}
      </Table.Td>
      <Table.Td ta="right">
        <Money amount={price} c={overBudget ? 'red' : undefined} />
        {pick?.product.unit && <Caption>per {pick.product.unit}</Caption>}
        {overBudget && (
          <Text size="xs" c="red">
            Di atas anggaran
          </Text>
        )}
      </Table.Td>
      <MoneyCell amount={price === null ? null : price * (line.quantity ?? 0)} />
      <Table.Td ta="right">
        <Button
          size="compact-xs"
          variant={pick || line.omitted ? 'subtle' : 'light'}
          disabled={fill.busy}
          aria-label={`Ubah baris ${line.row}`}
          onClick={() => onEdit(match)}
        >
          Ubah
        </Button>
      </Table.Td>
    </Table.Tr>
  );
}

export function LinesTable({ statuses, ...row }: LinesTableProps): ReactNode {
  return (
    <DataTable
      aria-label="Barang dalam daftar"
      layout="fixed"
      horizontalSpacing={6}
      head={[
        { title: 'Baris', w: 48 },
        'Di daftar',
        'Di katalog',
        { title: 'Harga + PPN', w: 112, ta: 'right' },
        { title: 'Subtotal', w: 116, ta: 'right' },
        { w: 60 },
      ]}
    >
      {statuses.map((status) => (
        <LineRow key={status.match.line.row} status={status} {...row} />
      ))}
    </DataTable>
  );
}
