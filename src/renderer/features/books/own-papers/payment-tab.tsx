import { Text } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import type { OwnPapersView, PaperSubject } from '@/shared/bridge/own-papers';
import { PAYEE_LIMITS } from '@/shared/domain/books/payees';
import { SavedField } from '../../papers/archive/saved-field';
import { PAYEE_NAMES } from './payees';
import { SpendingsTable, useTicks } from './spendings-table';
import type { Make } from './use-making';

export function PaymentTab({
  of,
  view,
  make,
}: {
  of: PaperSubject;
  view: OwnPapersView;
  make: Make;
}): ReactNode {
  const rows = view.spendings.filter(({ isPaid }) => isPaid || !('year' in of));
  const ticks = useTicks(rows, () => true);
  // A name is saved as its field is left, which may be by the very click that makes the papers.
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  if (rows.length === 0) return <Text c="dimmed">Tidak ada pembayaran pada periode ini.</Text>;
  return (
    <SpendingsTable
      rows={rows}
      ticks={ticks}
      makeLabel="Buat bukti pembayaran"
      onMake={(keys) => void saving.current.then(() => make({ kind: 'payment', of, keys }))}
      payeeOf={({ key, reference, payee }) => (
        <SavedField
          size="xs"
          aria-label={`Penerima ${reference}`}
          placeholder="Ditulis tangan"
          list={PAYEE_NAMES}
          maxLength={PAYEE_LIMITS.name}
          saved={payee}
          onSave={(scope, name) => {
            const saved = invoke('ownPapers.setPayee', { ...scope, key, name });
            saving.current = saved.catch(() => undefined);
            return saved;
          }}
        />
      )}
    />
  );
}
