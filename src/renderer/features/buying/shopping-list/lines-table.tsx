import { Anchor, Badge, Button, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { productPath } from '@/renderer/lib/paths';
import { Money } from '@/renderer/ui/money';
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
        <Text size="xs" c="dimmed">
          {line.quantity === null ? MISSING : formatNumber(line.quantity)} {line.unit}
          {line.budget !== null && ` · anggaran ${formatRupiah(line.budget)}`}
        </Text>
      </Table.Td>
      <Table.Td>
        {pick ? (
          <>
            <Anchor component={Link} to={productPath(pick.product)}>
              {pick.product.name}
            </Anchor>
            <Text size="xs" c="dimmed">
              {pick.product.merchantName}
            </Text>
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
        {pick?.product.unit && (
          <Text size="xs" c="dimmed">
            per {pick.product.unit}
          </Text>
        )}
        {overBudget && (
          <Text size="xs" c="red">
            Di atas anggaran
          </Text>
        )}
      </Table.Td>
      <Table.Td ta="right">
        <Money amount={price === null ? null : price * (line.quantity ?? 0)} />
      </Table.Td>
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
    <Table aria-label="Barang dalam daftar" layout="fixed" horizontalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={48}>Baris</Table.Th>
          <Table.Th>Di daftar</Table.Th>
          <Table.Th>Di katalog</Table.Th>
          <Table.Th w={112} ta="right">
            Harga + PPN
          </Table.Th>
          <Table.Th w={116} ta="right">
            Subtotal
          </Table.Th>
          <Table.Td w={60} />
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {statuses.map((status) => (
          <LineRow key={status.match.line.row} status={status} {...row} />
        ))}
      </Table.Tbody>
    </Table>
  );
}
