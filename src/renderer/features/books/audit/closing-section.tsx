import { Badge, Button, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { Facts } from '@/renderer/ui/facts';
import { StackedSection } from '@/renderer/ui/layout';
import { Caption, Notice, TextList } from '@/renderer/ui/presets';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import type { ClosedMonth } from '@/shared/bridge/audit';
import type { YearBooks } from '@/shared/bridge/books';
import { differenceOf, MAX_CLOSING_NOTE } from '@/shared/domain/books/closing';
import { periodName, spendingIn, type Period } from '@/shared/domain/books/periods';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah, sumKnown } from '@/shared/domain/money';
import { BackupButton } from '../../papers/archive/backup-button';
import { useArchiveChange } from '../../papers/archive/use-archive';
import { ClosingDialog, differenceText } from './closing-dialog';
import { isClosed } from './use-closings';

const SHOWN_CHANGES = 20;

function Closed({ closed: { closings, changes } }: { closed: ClosedMonth }): ReactNode {
  return closings.slice(-1).map(({ closedAt, counted, balances, note, openFindings, unpaid }) => {
    const sources = counted.map((each, index): [string, string] => [
      each.source,
      `Bank ${formatRupiah(each.bank)}, tunai ${formatRupiah(each.cash)}. ${differenceText(differenceOf(each, balances[index]?.closing ?? 0))}.`,
    ]);
    const rest = changes.length - SHOWN_CHANGES;
    return (
      <div key={closedAt}>
        {changes.length > 0 && (
          <Notice color="red" title="Berubah sejak ditutup" mb="sm">
            <TextList
              style={{ overflowWrap: 'anywhere' }}
              items={[...changes.slice(0, SHOWN_CHANGES), rest > 0 && `Dan ${rest} perubahan lain.`]}
            />
          </Notice>
        )}
        <Facts
          facts={{
            Ditutup: formatDate(closedAt),
            ...Object.fromEntries(sources),
            Catatan: note,
            'Temuan terbuka': openFindings > 0 && openFindings,
            'Belum dibayar':
              unpaid.length > 0 &&
              `${unpaid.length} belanja, ${formatRupiah(sumKnown(unpaid.map(({ total }) => total)))}`,
          }}
        />
      </div>
    );
  });
}

interface ClosingSectionProps {
  books: YearBooks;
  period: Period & { month: string };
  closed: ClosedMonth | undefined;
  openFindings: number;
}

export function ClosingSection({
  books,
  period: asked,
  closed,
  openFindings,
}: ClosingSectionProps): ReactNode {
  // A month is closed for all its sources at once.
  const period = { ...asked, funding: null };
  const [month, name] = [`${period.year}-${period.month}`, periodName(period)];
  const { months, total, unpaid } = spendingIn(books, period);
  const [dialog, setDialog] = useState<'close' | 'reopen' | null>(null);
  const reopen = useArchiveChange((scope, reason: string) =>
    invoke('audit.reopen', { ...scope, month, reason }),
  );
  const onClose = (): void => setDialog(null);
  return (
    <StackedSection
      title={`Tutup buku ${name}`}
      aside={isClosed(closed) && <Badge color="green">Ditutup</Badge>}
    >
      {closed && isClosed(closed) ? (
        <>
          <Closed closed={closed} />
          <Notice role="note" title="Cadangkan pembukuan">
            <Text mb="xs">Simpan di flashdisk atau komputer lain setiap kali menutup buku.</Text>
            <BackupButton />
          </Notice>
          <Button variant="default" onClick={() => setDialog('reopen')}>
            Buka lagi
          </Button>
        </>
      ) : (
        <>
          <Facts
            facts={{
              Belanja: formatRupiah(total),
              'Belum dibayar':
                unpaid.length > 0 &&
                `${unpaid.length} belanja, ${formatRupiah(sumKnown(unpaid.map(({ order }) => order.total)))}`,
            }}
          />
          <Text c="dimmed">
            {months.length > 0
              ? 'Cocokkan saldo dengan rekening koran. Angka dan berkasnya dicatat, sehingga perubahan sesudahnya terlihat.'
              : 'Buka buku kas bulan ini dahulu, lewat “Buka berkas ARKAS”.'}
          </Text>
          <Button
            variant={openFindings > 0 ? 'default' : 'filled'}
            disabled={months.length === 0}
            onClick={() => setDialog('close')}
          >
            Tutup buku
          </Button>
        </>
      )}
      {closed?.closings.map(
        ({ closedAt, reopened }) =>
          reopened && (
            <Caption key={closedAt} style={{ overflowWrap: 'anywhere' }}>
              Ditutup {formatDate(closedAt)}, dibuka lagi {formatDate(reopened.at)}: {reopened.reason}
            </Caption>
          ),
      )}
      {dialog === 'close' && (
        <ClosingDialog
          title={`Tutup buku ${name}`}
          month={month}
          books={months}
          openFindings={openFindings}
          onClose={onClose}
        />
      )}
      {dialog === 'reopen' && (
        <PromptDialog
          disableIcon
          title={`Buka lagi ${name}?`}
          subtitle="Penutupan sebelumnya dan alasan ini tetap tercatat."
          inputs={{ reason: textInput('Alasan', MAX_CLOSING_NOTE) }}
          positiveButtonText="Buka lagi"
          negativeButtonText="Batal"
          // The failure has been shown, and the dialog keeps what was typed.
          onSubmit={({ reason }) => reopen.mutateAsync(reason).then(onClose, () => undefined)}
          onClose={onClose}
        />
      )}
    </StackedSection>
  );
}
