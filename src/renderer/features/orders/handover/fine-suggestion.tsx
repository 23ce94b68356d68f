import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DateText } from '@/renderer/ui/date-text';
import { Notice } from '@/renderer/ui/presets';
import { formatRupiah } from '@/shared/domain/money';
import { daysBetween, deliveryDue, suggestedFine } from '@/shared/domain/orders/deadlines';
import { billFor, countingProblem, type BastFieldsProps } from './bast-values';

/** Shown when the handover is dated after the due day. Nothing is filled in unless the user asks. */
export function FineSuggestion({ order, form }: BastFieldsProps): ReactNode {
  // Without an agreed time there is nothing to have been late for.
  const due = order.timeLimit ? deliveryDue(order) : null;
  const { documentDate } = form.values;
  const daysLate = due === null || documentDate === null ? 0 : daysBetween(due, documentDate);
  if (daysLate <= 0) return null;
  const { goods } = billFor(order, form.values);
  const fine = countingProblem(order, form.values) === null ? suggestedFine(goods ?? 0, daysLate) : 0;
  return (
    <Notice color="yellow" mt="sm" role="note">
      <Group justify="space-between" gap="xs">
        <Text flex={1}>
          Tanggal BAST lewat {daysLate} hari dari batas <DateText date={due} />.{' '}
          {fine > 0
            ? `Saran denda: 1‰ × ${daysLate} hari × ${formatRupiah(goods)} = ${formatRupiah(fine)}.`
            : 'Hitung semua barang untuk melihat saran denda.'}{' '}
          Jika barang tiba lebih awal, sesuaikan tanggal BAST.
        </Text>
        {fine > 0 && (
          <Button
            size="xs"
            variant="default"
            onClick={() =>
              form.setValues({ lateCharge: String(fine), lateChargeNote: `Terlambat ${daysLate} hari` })
            }
          >
            Pakai saran denda
          </Button>
        )}
      </Group>
    </Notice>
  );
}
