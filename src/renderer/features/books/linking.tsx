import { Button } from '@mantine/core';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { byLikeness, distanceBetween } from '@/shared/domain/books/matching';
import {
  dayOfPurchase,
  isPurchase,
  namedOrder,
  orderKey,
  type OrderFile,
  type VoucherRef,
} from '@/shared/domain/books/spj';
import {
  describe,
  orderNumbersOf,
  voucherKey,
  vouchersBooking,
  vouchersIn,
  type BookedVoucher,
  type VoucherFile,
} from '@/shared/domain/books/vouchers';
import { invoke } from '../../lib/bridge';
import { withQuery } from '../../lib/paths';
import { ButtonLink } from '../../ui/presets';
import { useArchiveChange } from '../papers/archive/use-archive';
import { PickDialog, type Choice } from './pick-dialog';

type Link = [file: OrderFile, vouchers: readonly BookedVoucher[]];

/** Sets this year's vouchers of each purchase. Its links into another year stay. */
export function useLinking({ year }: YearBooks): UseMutationResult<unknown, Error, Link[]> {
  return useArchiveChange(async (scope, links: Link[]) => {
    for (const [file, chosen] of links) {
      const kept = file.vouchers?.filter(({ month }) => !month.startsWith(String(year))) ?? [];
      const vouchers = [...kept, ...chosen.map(({ ref }) => ref)];
      await invoke('books.link', { ...scope, ...namedOrder(file.order), vouchers });
    }
  });
}

export const RowButton = Button.withProps({ variant: 'default', size: 'compact-sm' });

interface OpenerProps {
  label: string;
  /** What a screen reader adds to the label, since a table has many such buttons. */
  of: string;
  children: (close: () => void) => ReactNode;
}

function Opener({ label, of, children }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RowButton aria-label={`${label} untuk ${of}`} onClick={() => setOpen(true)}>
        {label}
      </RowButton>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

const choiceOf = (voucher: BookedVoucher, takenBy = ''): Choice => ({
  key: voucherKey(voucher.ref),
  name: voucher.no,
  day: voucher.date,
  detail: describe(voucher),
  takenBy,
  amount: voucher.total,
});

const withKeys = (vouchers: readonly BookedVoucher[], keys: readonly string[]): BookedVoucher[] =>
  vouchers.filter(({ ref }) => keys.includes(voucherKey(ref)));

/** A purchase may be split over several vouchers. */
export function PickVouchers({ file, books }: { file: OrderFile; books: YearBooks }): ReactNode {
  const linking = useLinking(books);
  const { orderNo, total } = file.order;
  function dialog(close: () => void): ReactNode {
    const [all, linked] = [vouchersIn(books), vouchersBooking(file, books)];
    return (
      <PickDialog
        title={`Bukti untuk ${orderNo}`}
        choices={byLikeness(file, all).map((voucher) =>
          choiceOf(voucher, linked.includes(voucher) ? '' : orderNumbersOf(voucher)),
        )}
        initial={linked.map(({ ref }) => voucherKey(ref))}
        target={total}
        confirmLabel="Simpan tautan"
        busy={linking.isPending}
        onPick={(keys) => linking.mutate([[file, withKeys(all, keys)]], { onSuccess: close })}
        onClose={close}
      />
    );
  }
  return (
    <Opener label="Pilih bukti" of={orderNo}>
      {dialog}
    </Opener>
  );
}

/** A voucher may book several purchases. */
export function PickPurchases({ voucher, books }: { voucher: BookedVoucher; books: YearBooks }): ReactNode {
  const linking = useLinking(books);
  function dialog(close: () => void): ReactNode {
    const files = books.files
      .filter(isPurchase)
      .sort((a, b) => distanceBetween(a, voucher) - distanceBetween(b, voucher));
    const initial = voucher.purchases.map(({ order }) => orderKey(order));
    function pick(keys: string[]): void {
      const changed = files.filter(
        ({ order }) => keys.includes(orderKey(order)) !== initial.includes(orderKey(order)),
      );
      const links = changed.map((file): Link => {
        const others = vouchersBooking(file, books).filter((each) => each !== voucher);
        return [file, keys.includes(orderKey(file.order)) ? [...others, voucher] : others];
      });
      linking.mutate(links, { onSuccess: close });
    }
    const choices = files.map(({ order, isBooked, voucherNo }) => ({
      key: orderKey(order),
      name: order.orderNo,
      day: dayOfPurchase(order),
      detail: [order.merchantName, order.goods].filter(Boolean).join(' · '),
      takenBy: isBooked && !initial.includes(orderKey(order)) ? voucherNo : '',
      amount: order.total,
    }));
    return (
      <PickDialog
        title={`Belanja untuk ${voucher.no}`}
        choices={choices}
        initial={initial}
        target={voucher.total}
        confirmLabel="Simpan tautan"
        busy={linking.isPending}
        onPick={pick}
        onClose={close}
      />
    );
  }
  return (
    <Opener label="Pilih belanja" of={voucher.no}>
      {dialog}
    </Opener>
  );
}

export function RecordFromVoucher({ voucher: { month, no, source } }: { voucher: VoucherRef }): ReactNode {
  const to = withQuery('/belanja-lain', {
    tahun: month.slice(0, 4),
    bulan: month.slice(5),
    no,
    dana: source,
  });
  return (
    <ButtonLink to={to} variant="default" size="compact-sm" aria-label={`Catat notanya untuk ${no}`}>
      Catat notanya
    </ButtonLink>
  );
}

/** For papers whose voucher a revision has renumbered. */
export function MovePapers({ file, books }: { file: VoucherFile; books: YearBooks }): ReactNode {
  const move = useArchiveChange((scope, to: VoucherRef) =>
    invoke('books.movePapers', { ...scope, voucher: file.voucher, to }),
  );
  function dialog(close: () => void): ReactNode {
    const all = vouchersIn(books).sort(
      (a, b) => Math.abs(a.total - file.total) - Math.abs(b.total - file.total),
    );
    function pick(keys: string[]): void {
      const [chosen] = withKeys(all, keys);
      if (chosen) move.mutate(chosen.ref, { onSuccess: close });
      else close();
    }
    return (
      <PickDialog
        isSingle
        title={`Pindahkan lampiran ${file.voucher.no}`}
        choices={all.map((voucher) => choiceOf(voucher))}
        initial={[]}
        target={file.total}
        confirmLabel="Pindahkan"
        busy={move.isPending}
        onPick={pick}
        onClose={close}
      />
    );
  }
  return (
    <Opener label="Pindahkan lampiran" of={file.voucher.no}>
      {dialog}
    </Opener>
  );
}
