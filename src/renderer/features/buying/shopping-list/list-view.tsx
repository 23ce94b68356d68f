import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { Columns, Section } from '@/renderer/ui/layout';
import { usePagedRows } from '@/renderer/ui/pager';
import { TaskBar } from '@/renderer/ui/task-progress';
import { Notice } from '@/renderer/ui/presets';
import type { BuyerProfile } from '@/shared/api/profile';
import { leftToBuy } from '@/shared/domain/books/lists';
import { fullName, wordsKey } from '@/shared/domain/buying/goods-match';
import { formatNumber } from '@/shared/domain/money';
import { LeftInCart } from './left-in-cart';
import { LineDialog } from './line-dialog';
import { isWanted, withGoods, type Match } from './line-match';
import { lineStatuses } from './line-status';
import { LinesTable } from './lines-table';
import type { Corrections, Line, ListChange, ShoppingList } from '@/shared/bridge/lists';
import { PlanDetails } from './plan-details';
import { PlanPanel } from './plan-panel';
import { useCorrections } from './use-corrections';
import { useFill } from './use-fill';
import { usePlan } from './use-plan';

const LINES_PER_PAGE = 50;

interface ListViewProps {
  list: ShoppingList;
  buyer: BuyerProfile;
  onChange: (change: ListChange) => void;
}

export function ListView({ list, buyer, onChange }: ListViewProps): ReactNode {
  const plan = usePlan(list, buyer);
  // The shop is kept, or a later correction could move the plan away from the cart that has been filled.
  const shopId = plan.way === 'single' ? (plan.chosen.parcels[0]?.shopId ?? null) : list.shopId;
  const fill = useFill(list, plan, buyer, () => onChange({ way: plan.way, shopId }));
  const { remember } = useCorrections();
  const [filter, setFilter] = useState('all');
  const [editing, setEditing] = useState<Match | null>(null);
  const skipped = useMemo(() => list.skipped.join('\n'), [list.skipped]);

  const statuses = lineStatuses(plan);
  const flagged = statuses.filter(({ needsAttention, pick }) => {
    const outcome = fill.results.get(pick?.product.id ?? '')?.outcome ?? 'done';
    return needsAttention || !['done', 'present'].includes(outcome);
  });
  // What is still to buy comes first.
  const inOrder = statuses.toSorted(
    (a, b) => Number(leftToBuy(a.match.line) === 0) - Number(leftToBuy(b.match.line) === 0),
  );
  const shown = filter === 'all' ? inOrder : flagged;
  const { rows, pager } = usePagedRows(shown, LINES_PER_PAGE);
  const { lacking, task } = plan;
  const guessed = plan.matches.flatMap(({ line, suggestion }) =>
    suggestion && isWanted(line) && line.problems.length === 0 ? withGoods(line, [suggestion]) : [],
  );

  function replace(...lines: Line[]): void {
    const before = new Map(list.lines.map(({ row, chosen }) => [row, chosen]));
    const picked: Corrections = lines
      .filter(({ row, chosen }) => chosen !== before.get(row))
      .map((line) => [wordsKey(fullName(line)), line.chosen]);
    remember(picked.filter(([words]) => words !== ''));
    onChange({ lines });
  }

  return (
    <Columns
      sticky
      side={
        <>
          {!task.progress && lacking.lines === 0 && <LeftInCart list={list} plan={plan} />}
          <PlanPanel plan={plan} statuses={statuses} fill={fill} list={list} onChange={onChange} />
        </>
      }
    >
      <TaskBar task={task} />
      {!task.progress && lacking.lines + lacking.shops > 0 && (
        <Notice color="orange">
          <Group justify="space-between" gap="xs">
            {lacking.lines > 0
              ? `${formatNumber(lacking.lines)} barang belum berhasil dicari, jadi belum ikut dihitung.`
              : `Ongkos kirim ${lacking.shops} toko belum berhasil dihitung.`}
            <Button size="xs" variant="default" disabled={fill.busy} onClick={lacking.retry}>
              Coba lagi
            </Button>
          </Group>
        </Notice>
      )}
      <Section
        title="Barang"
        aside={
          <SegmentedControl
            size="xs"
            aria-label="Tampilkan"
            value={filter}
            onChange={setFilter}
            data={[
              { value: 'all', label: 'Semua' },
              {
                value: 'flagged',
                label: `Perlu diperiksa${task.progress ? '' : ` (${formatNumber(flagged.length)})`}`,
              },
            ]}
          />
        }
      >
        {guessed.length > 0 && !task.progress && (
          <Notice color="blue" mb="xs">
            <Group justify="space-between" gap="xs">
              {formatNumber(guessed.length)} barang punya saran yang perlu Anda periksa.
              <Button size="xs" disabled={fill.busy} onClick={() => replace(...guessed)}>
                Terima semua saran
              </Button>
            </Group>
          </Notice>
        )}
        {skipped !== '' && (
          <details style={{ marginBottom: 8 }}>
            <summary>Baris yang tidak dibaca sebagai barang ({formatNumber(list.skipped.length)})</summary>
            <Text size="xs" style={{ whiteSpace: 'pre-line' }}>
              {skipped}
            </Text>
          </details>
        )}
        {shown.length === 0 ? (
          <Text c="dimmed">Tidak ada yang perlu diperiksa.</Text>
        ) : (
          <LinesTable statuses={rows} terms={plan.terms} fill={fill} onEdit={setEditing} onChange={replace} />
        )}
        {pager}
      </Section>
      {!task.progress && <PlanDetails plan={plan} />}
      {editing && (
        <LineDialog match={editing} terms={plan.terms} onSave={replace} onClose={() => setEditing(null)} />
      )}
    </Columns>
  );
}
