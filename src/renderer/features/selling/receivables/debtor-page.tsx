import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { serverNow, useAccount } from '@/renderer/lib/session';
import { CopyButton } from '@/renderer/ui/copy-button';
import { Facts } from '@/renderer/ui/facts';
import { Columns, PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import {
  debtorOf,
  longShipped,
  nextStepOf,
  reminderText,
  totalOwed,
} from '@/shared/domain/selling/receivables';
import { useOrdersOverview } from '../../orders/overview/use-all-orders';
import { useDebtNotes } from '../debt-notes';
import { DebtsTable } from './debts-table';
import { NotesSection } from './notes-section';
import { StatementButton } from './statement-button';
import { useDebts } from './use-debts';

/** `orders` come newest first, so the latest contacts win. */
function Contacts({ orders }: { orders: Order[] }): ReactNode {
  const [{ school, address } = { school: null, address: null }] = orders;
  const signer = orders.find(({ bast }) => bast?.signName)?.bast;
  return (
    <Section title="Kontak">
      <Facts
        facts={{
          NPSN: school?.npsn,
          'Kepala sekolah': school?.principalName,
          Telepon: school?.phone,
          'E-mail': school?.email,
          'Penerima barang': signer && [signer.signName, signer.signPhone].filter(Boolean).join(', '),
          Alamat: address,
        }}
      />
    </Section>
  );
}

function Debtor({ open, schoolId }: { open: Order[]; schoolId: string }): ReactNode {
  const shop = useAccount()?.organisation ?? 'toko kami';
  const [notes = {}] = useDebtNotes();
  const { debts: all, ...ages } = useDebts(open);
  const isOwn = (order: Order): boolean => debtorOf(order).id === schoolId;
  const orders = open.filter(isOwn);
  const debts = all.filter(({ order }) => isOwn(order));
  const shipped = longShipped(orders, serverNow());
  // A school that has paid everything is still known by its notes.
  const name = orders[0]
    ? debtorOf(orders[0]).name
    : Object.values(notes).find((note) => note.schoolId === schoolId)?.schoolName;
  const reminder = reminderText(name ?? '', shop, debts);
  const side = (
    <>
      {orders.length > 0 && <Contacts orders={orders} />}
      {debts.length > 0 && (
        <Section title="Pesan pengingat" aside={<CopyButton label="pesan pengingat" text={reminder} />}>
          <Text size="xs" style={{ whiteSpace: 'pre-line' }}>
            {reminder}
          </Text>
        </Section>
      )}
    </>
  );
  return (
    <>
      <PageHeader title={name ?? 'Sekolah'} parent={{ to: '/piutang', label: 'Piutang' }}>
        <StatementButton debts={debts} {...ages} />
      </PageHeader>
      <Columns side={side}>
        <Section title="Belum dibayar" aside={<Money amount={totalOwed(debts)} fw={700} size="md" />}>
          {debts.length === 0 ? (
            <Text c="dimmed">Sekolah ini tidak punya tagihan.</Text>
          ) : (
            <DebtsTable
              debts={debts}
              since="Tiba"
              about={(order) => `${goodsSummary(order)} · ${nextStepOf(order)}`}
            />
          )}
        </Section>
        {shipped.length > 0 && (
          <Section title="Lama dikirim, belum ditandai tiba">
            <DebtsTable debts={shipped} since="Kabar terakhir" about={goodsSummary} />
          </Section>
        )}
        {name !== undefined && <NotesSection school={{ id: schoolId, name }} />}
      </Columns>
    </>
  );
}

export function DebtorPage(): ReactNode {
  const { schoolId = '' } = useParams();
  return (
    <Loaded query={useOrdersOverview()}>{({ open }) => <Debtor open={open} schoolId={schoolId} />}</Loaded>
  );
}
