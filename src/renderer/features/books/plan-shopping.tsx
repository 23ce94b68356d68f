import { Button, Group, Select, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { PeriodChoice } from '@/shared/bridge/lists';
import type { PlanPeriod } from '@/shared/domain/books/lists';
import { planPeriodKey, planPeriodName } from '@/shared/domain/books/plan-periods';
import { invoke } from '../../lib/bridge';
import { useAccount } from '../../lib/session';
import { Section } from '../../ui/layout';
import { showError } from '../../ui/toast';
import { listPath } from '../buying/shopping-list/list-draft';
import {
  FROM_DISK,
  useArchiveKey,
  useOrdersRead,
  useSchool,
  useSchoolToday,
} from '../papers/archive/use-archive';

function PeriodPicker({ choices }: { choices: PeriodChoice[] }): ReactNode {
  const { accountId } = useSchool();
  const navigate = useNavigate();
  const isBuyer = useAccount()?.role === 'buyer';
  const month = Number(useSchoolToday().slice(5, 7));
  const [picked, setPicked] = useState<string | null>(null);
  const handOver = useMutation({
    mutationFn: (period: PlanPeriod) => invoke('lists.fromPlan', { accountId, period }),
    onSuccess: (id) => navigate(listPath(id)),
    onError: showError,
  });
  const chosen =
    choices.find(({ period }) => planPeriodKey(period) === picked) ??
    choices.find(({ period }) => period.from <= month && month <= period.to) ??
    choices.findLast(({ open }) => open > 0) ??
    choices[0];
  if (!chosen)
    return (
      <Text c="dimmed">
        Buka kertas kerja bulanan, atau RKAS per tahap atau triwulan. RKAS setahun tidak memuat jumlah barang.
      </Text>
    );
  return (
    <Group gap="xs">
      <Select
        aria-label="Periode rencana"
        w={200}
        data={choices.map(({ period }) => ({ value: planPeriodKey(period), label: planPeriodName(period) }))}
        value={planPeriodKey(chosen.period)}
        onChange={setPicked}
      />
      <Text flex="1 1 280px" px="xs">
        {chosen.open > 0
          ? `${chosen.open} barang belum dibelanjakan.`
          : 'Semua barangnya sudah dibelanjakan.'}{' '}
        <Text span c="dimmed">
          {isBuyer
            ? 'Honor, tagihan, jasa dan perjalanan tidak ikut.'
            : 'Masuk sebagai sekolah untuk memesannya.'}
        </Text>
      </Text>
      <Button
        disabled={!isBuyer || chosen.open === 0}
        loading={handOver.isPending}
        onClick={() => handOver.mutate(chosen.period)}
      >
        Belanjakan
      </Button>
    </Group>
  );
}

/** Hands the unspent goods of a month, a quarter or a stage to a shopping list. */
export function PlanShopping({ year, source }: { year: number; source: string }): ReactNode {
  const scope = useSchool();
  const { data } = useQuery({
    queryKey: useArchiveKey('plan periods', scope.school, year, useOrdersRead().readAt),
    queryFn: () => invoke('lists.periods', { ...scope, year }),
    placeholderData: (earlier) => earlier,
    ...FROM_DISK,
  });
  return (
    <Section title="Belanja dari rencana">
      {data ? (
        <PeriodPicker choices={data.filter(({ period }) => period.source === source)} />
      ) : (
        <Text c="dimmed" lh="36px">
          Sedang dihitung…
        </Text>
      )}
    </Section>
  );
}
