import { Button, Group, NativeSelect, Radio, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { BatchStatus } from '@/renderer/ui/batch-status';
import { Totals } from '@/renderer/ui/facts';
import { Section, StackedSection } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { ButtonLink, Caption, Notice } from '@/renderer/ui/presets';
import type { Plan } from '@/shared/domain/buying/shopping-plan';
import { formatLongDate } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, sum, sumKnown } from '@/shared/domain/money';
import { tally } from '@/shared/domain/text';
import { budgetOf, isWanted } from './line-match';
import type { LineStatus } from './line-status';
import type { ListChange, ShoppingList } from '@/shared/bridge/lists';
import { shopNameOf, type ProductOffer } from './needs';
import { FILL_OUTCOMES, type Fill } from './use-fill';
import type { ListPlan } from './use-plan';

interface PlanPanelProps {
  plan: ListPlan;
  statuses: LineStatus[];
  fill: Fill;
  list: ShoppingList;
  onChange: (change: ListChange) => void;
}

function FillTally({ statuses, fill }: Pick<PlanPanelProps, 'statuses' | 'fill'>): ReactNode {
  const outcomes = statuses.flatMap(({ pick }) => fill.results.get(pick?.product.id ?? '')?.outcome ?? []);
  if (outcomes.length === 0) return null;
  return (
    <Notice
      role="status"
      color={outcomes.every((outcome) => ['done', 'present'].includes(outcome)) ? 'green' : 'orange'}
    >
      Selesai: {tally(outcomes, FILL_OUTCOMES)}.
    </Notice>
  );
}

export function PlanPanel({ plan, statuses, fill, list, onChange }: PlanPanelProps): ReactNode {
  const { single, singles, pair, split, chosen, way, needs, task } = plan;
  const wanted = list.lines.filter(isWanted).length;
  if (!single || (task.progress && !fill.busy)) {
    return (
      <Section title="Rencana belanja">
        <Text c="dimmed">
          {task.progress
            ? 'Sedang dihitung…'
            : wanted === 0
              ? 'Tidak ada lagi yang perlu dibeli dari daftar ini.'
              : 'Belum ada barang yang dapat dibeli. Terima sarannya, atau pilih barang lewat tombol Ubah.'}
        </Text>
      </Section>
    );
  }

  const linesOf = ({ picks }: Plan<ProductOffer>): number =>
    sum(needs.map(({ matches }, index) => (picks[index] ? matches.length : 0)));
  const option = (
    value: ListPlan['way'],
    title: string,
    each: Plan<ProductOffer>,
    where: string,
  ): ReactNode => (
    <Radio
      name="way"
      checked={way === value}
      disabled={fill.busy}
      onChange={() => onChange({ way: value })}
      styles={{ labelWrapper: { flex: 1 } }}
      label={
        <Group justify="space-between" gap="xs" component="span">
          {title} <Money amount={each.total} fw={600} />
        </Group>
      }
      description={`${formatNumber(linesOf(each))} dari ${formatNumber(wanted)} barang, ${where}`}
    />
  );
  const offers = chosen.picks.filter((pick) => pick !== null);
  const shipping = sumKnown(chosen.parcels.map((parcel) => parcel.shipping));
  const budget = sumKnown(statuses.filter(({ pick }) => pick).map(({ match }) => budgetOf(match.line)));
  const left = wanted - linesOf(chosen);
  const overBudget = statuses.filter(({ overrun }) => overrun === 'small').length;
  const farOver = statuses.filter(({ overrun }) => overrun === 'wild').length;
  const warnings = [
    left > 0 && `${formatNumber(left)} barang belum ikut dalam rencana ini.`,
    overBudget > 0 && `${formatNumber(overBudget)} barang di atas anggaran.`,
    farOver > 0 && `${formatNumber(farOver)} barang jauh di atas anggaran.`,
  ].filter((warning) => warning !== false);
  const isFilled =
    fill.results.size > 0 &&
    [...fill.results.values()].every(({ outcome }) => ['done', 'present'].includes(outcome));

  return (
    <StackedSection title="Rencana belanja">
      {option('single', 'Satu toko', single, shopNameOf(single.parcels[0]))}
      {pair && option('pair', 'Paling banyak dua toko', pair, pair.parcels.map(shopNameOf).join(' dan '))}
      {option('split', 'Gabungan toko', split, `${split.parcels.length} toko`)}
      {way === 'single' && (
        <NativeSelect
          aria-label="Toko"
          size="xs"
          disabled={fill.busy}
          value={single.parcels[0]?.shopId}
          onChange={(event) => onChange({ way, shopId: event.currentTarget.value })}
          data={singles.map((each) => ({
            value: each.parcels[0]?.shopId ?? '',
            label: `${shopNameOf(each.parcels[0])}: ${linesOf(each)} barang, ${formatRupiah(each.total)}`,
          }))}
        />
      )}
      <Totals
        lines={{
          Barang: sum(offers.map(({ price }) => price)),
          PPN: sum(offers.map(({ tax }) => tax)),
          'Perkiraan ongkos kirim': shipping,
        }}
        totalLabel={shipping === null ? 'Total tanpa ongkos kirim' : 'Perkiraan total'}
        total={chosen.total}
      />
      {!!budget && (
        <Caption ta="right" c={chosen.total > budget ? 'orange' : 'dimmed'}>
          Anggarannya {formatRupiah(budget)}, {chosen.total > budget ? 'kurang' : 'sisa'}{' '}
          {formatRupiah(Math.abs(budget - chosen.total))}
        </Caption>
      )}
      {warnings.length > 0 && (
        <Notice color="orange">
          {warnings.map((warning) => (
            <div key={warning}>{warning}</div>
          ))}
        </Notice>
      )}
      {fill.batch.phase === 'running' ? (
        <BatchStatus batch={fill.batch} />
      ) : (
        <FillTally statuses={statuses} fill={fill} />
      )}
      <Button variant={isFilled ? 'default' : 'filled'} loading={fill.busy} onClick={() => void fill.run()}>
        Isi keranjang
      </Button>
      {(list.filledAt !== null || isFilled) && !fill.busy && (
        <ButtonLink to="/cart" variant={isFilled ? 'filled' : 'default'}>
          Lihat keranjang
        </ButtonLink>
      )}
      <Caption>
        {list.filledAt !== null &&
          `Daftar ini sudah dimasukkan ke keranjang pada ${formatLongDate(list.filledAt)}. `}
        Yang sudah dipesan tidak dibeli lagi, dan yang sudah ada di keranjang hanya ditambah kekurangannya.
      </Caption>
    </StackedSection>
  );
}
