import type { ReactNode } from 'react';
import { Caption } from '@/renderer/ui/presets';
import { PRINTED_KINDS, printedTitle, type PrintedKind } from '@/shared/bridge/papers';
import { formatDateTime } from '@/shared/domain/dates';
import { usePrintMarks } from '../printing/print-marks';

const SHORT_NAMES: Partial<Record<PrintedKind, string>> = {
  pickList: 'ambil',
  routeSheet: 'rute',
  packingList: 'kemasan',
  label: 'label',
  bast: 'BAST',
};

/** Says which of an order's papers have been printed. */
export function PrintedCaption({ orderId, maw }: { orderId: string; maw?: number }): ReactNode {
  const marks = usePrintMarks()[orderId] ?? {};
  const printed = PRINTED_KINDS.flatMap((kind) => (marks[kind] ? { kind, at: marks[kind] } : []));
  if (printed.length === 0) return null;
  return (
    <Caption
      maw={maw}
      title={printed.map(({ kind, at }) => `${printedTitle(kind)}: ${formatDateTime(at)}`).join('\n')}
    >
      Dicetak: {printed.map(({ kind }) => SHORT_NAMES[kind] ?? printedTitle(kind).toLowerCase()).join(', ')}
    </Caption>
  );
}
