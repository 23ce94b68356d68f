import { Badge, Button, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { Money } from '@/renderer/ui/money';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { withoutDashes } from '@/shared/domain/books/arkas';
import { leftToBuy } from '@/shared/domain/books/lists';
import { overrunOf } from '@/shared/domain/buying/goods-units';
import { formatNumber, formatRupiah, MISSING } from '@/shared/domain/money';
import { withTax } from '@/shared/domain/orders/tax';
import { amountText, takenText } from './amount-text';
import { answerTo } from './line-answer';
import { amountOf, budgetOf, holdsOf, isWanted, lowestUnitPrice, type Match, type Terms } from './line-match';
import type { LineStatus } from './line-status';
import type { Line } from '@/shared/bridge/lists';
import { FILL_OUTCOMES, type Fill } from './use-fill';

export interface LineRowProps {
  status: LineStatus;
  terms: Terms;
  fill: Fill;
  onEdit: (match: Match) => void;
  onChange: (line: Line) => void;
}

function WrittenCell({ line }: { line: Line }): ReactNode {
  const budget = budgetOf(line);
  return (
    <Table.Td>
      <Text td={line.omitted ? 'line-through' : undefined}>{withoutDashes(line.name) || MISSING}</Text>
      {line.detail && <Text size="xs">{line.detail}</Text>}
      <Caption>
        {line.quantity === null ? MISSING : formatNumber(line.quantity)} {line.unit}
        {line.budget !== null && ` × ${formatRupiah(line.budget)}`}
      </Caption>
      {budget !== null && (
        <Caption>
          {line.taken ? 'Anggaran sisanya' : 'Anggaran'} {formatRupiah(budget)}
        </Caption>
      )}
      {line.codes && (line.codes.activity ?? line.codes.account) && (
        <Caption>{[line.codes.activity, line.codes.account].filter(Boolean).join(' · ')}</Caption>
      )}
      {line.taken && (
        <Text size="xs" fw={600}>
          {takenText(line)}
        </Text>
      )}
    </Table.Td>
  );
}

function Overrun({ cost, budget }: { cost: number | null; budget: number | null }): ReactNode {
  if (cost === null || budget === null) return null;
  const overrun = overrunOf(cost, budget);
  if (overrun === null) return null;
  const times = (cost / budget).toLocaleString('id-ID', { maximumFractionDigits: 1 });
  return overrun === 'wild' ? (
    <Text size="xs" c="red" fw={700}>
      {times} kali anggaran
    </Text>
  ) : (
    <Text size="xs" c="orange">
      Di atas anggaran {formatRupiah(cost - budget)}
    </Text>
  );
}

function labelColour({ line, lookup, suggestion, wildCost }: Match): string {
  if (leftToBuy(line) === 0) return 'green';
  if (line.omitted || (!lookup && line.problems.length === 0)) return 'gray';
  if (line.problems.length > 0) return 'orange';
  if (wildCost !== null) return 'red';
  return suggestion ? 'blue' : 'orange';
}

export function LineRow({ status, terms, fill, onEdit, onChange }: LineRowProps): ReactNode {
  const { match, pick, label, notes, overrun } = status;
  const { line, suggestion, accepted } = match;
  const result = pick && fill.results.get(pick.product.id);
  const answer = answerTo(match, terms);
  // Goods that wait for the user show their lowest price, so that the answer is an informed one.
  const shown = !isWanted(line) ? [] : suggestion ? [suggestion] : accepted;
  const [goods] = shown;
  const amount = suggestion ? amountOf(line, holdsOf(line, suggestion, terms)) : match.amount;
  const price = pick ? withTax(pick.unit) : lowestUnitPrice(shown, amount?.quantity ?? 1, terms);
  const cost = price !== null && amount ? price * amount.quantity : null;
  const soldBy = (pick?.product ?? goods)?.unit ?? null;
  const dimmed = pick ? undefined : 'dimmed';
  return (
    <Table.Tr style={{ verticalAlign: 'top', overflowWrap: 'anywhere' }}>
      <Table.Td c="dimmed">{line.row}</Table.Td>
      <WrittenCell line={line} />
      <Table.Td>
        {pick ? (
          <TextLink to={productPath(pick.product)}>{pick.product.name}</TextLink>
        ) : (
          <>
            <Badge color={labelColour(match)}>{label}</Badge>
            {goods && <Text>{goods.name}</Text>}
          </>
        )}
        {goods && amount && (
          <Text size="xs" fw={amount.holds === 1 ? undefined : 600}>
            {amountText(line, amount, soldBy)}
          </Text>
        )}
        {pick && <Caption>{pick.product.merchantName}</Caption>}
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
        <Money amount={price} c={dimmed} />
        {price !== null && soldBy && <Caption>per {soldBy}</Caption>}
      </Table.Td>
      <Table.Td ta="right">
        <Money amount={cost} c={overrun === 'wild' ? 'red' : dimmed} />
        <Overrun cost={cost} budget={budgetOf(line)} />
      </Table.Td>
      <Table.Td>
        <Stack gap={4} align="end">
          {answer && (
            <Button
              size="compact-xs"
              variant="light"
              color={match.wildCost === null ? undefined : 'red'}
              disabled={fill.busy}
              aria-label={`${answer.label}, baris ${line.row}`}
              // Once answered, the button may ask the next question, which a double click must not answer too.
              onClick={({ detail }) => detail < 2 && onChange(answer.line)}
            >
              {answer.label}
            </Button>
          )}
          <Button
            size="compact-xs"
            variant={pick || answer || !isWanted(line) ? 'subtle' : 'light'}
            disabled={fill.busy}
            aria-label={`Ubah baris ${line.row}`}
            onClick={() => onEdit(match)}
          >
            Ubah
          </Button>
        </Stack>
      </Table.Td>
    </Table.Tr>
  );
}
