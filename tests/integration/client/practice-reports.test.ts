import { expect, onTestFinished, test } from 'vitest';
import { practiceReports } from '@/main/books/practice-reports';
import { readArkas } from '@/main/books/reading/read-arkas';
import { cashMonths } from '@/shared/domain/books/cash-months';
import { planBalances } from '@/shared/domain/books/plan-balance';
import { allOrders } from '../server/support/actions';
import type { Wire } from '../server/support/client';
import { pdfPages } from '../server/support/files';
import { DAY, Market, openExampleMarket, openMarket } from '../server/support/market';
import { SETTLED } from '../server/support/spec';
import { bastBody, dealAt, STEPS, upload } from '../server/support/steps';
import { openApp } from './support/app';

const total = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);
const digitsOf = (amount: number) => String(amount).split('');

async function booksOf(market: Market, code = 'kepsek') {
  const app = await openApp(market.url, { clock: () => market.now });
  await app.signIn({ code });
  const files = await practiceReports(app.core.accounts.active);
  const reports = await Promise.all(files.map(readArkas));
  const years = [...Map.groupBy(reports, ({ year }) => year).values()].map((own) => {
    const { months, doubts } = cashMonths(own.filter((report) => report.kind === 'cash-book'));
    expect(doubts).toEqual([]);
    return {
      months,
      balances: planBalances(
        own.filter((report) => report.kind === 'plan'),
        months,
      ),
    };
  });
  const vouchers = years
    .flatMap(({ months }) => months)
    .flatMap(({ source, vouchers: own }) => own.map((voucher) => ({ source, ...voucher })));
  return { files, reports, vouchers, balances: years.flatMap(({ balances }) => balances) };
}

const billOf = (order: Wire): number =>
  total(order.customer_order_items.map((item: Wire) => item.total_price + item.tax_price)) +
  order.shipping_cost;
const goodsOf = (order: Wire): string => order.customer_order_items[0].product_name;

test.each(['2026-11-09', '2027-01-01', '2027-01-08'])(
  'started on %s, the books agree with the example orders but for five places',
  async (day) => {
    const market = new Market(true);
    onTestFinished(() => market.dispose());
    market.now = new Date(`${day}T06:30:00+07:00`);
    await market.start();
    const { reports, vouchers, balances } = await booksOf(market);
    const paid = (await allOrders(await market.buyer())).filter((order) =>
      ['paid', ...SETTLED].includes(order.purchase_status),
    );
    const agree = (order: Wire, { date, total: amount }: Wire) =>
      date === order.payment_date && amount === billOf(order);

    const orders = paid.filter((order) => !vouchers.some((voucher) => agree(order, voucher)));
    expect(orders.map(goodsOf)).toEqual([
      'Mikroskop Siswa 640x',
      'Meja Siswa Kayu',
      'Cairan Pembersih Lantai 4 Liter',
    ]);
    const [mistyped, , split] = orders;
    const others = vouchers.filter((voucher) => !paid.some((order) => agree(order, voucher)));
    const marked = others.filter(({ siplahVat }) => siplahVat !== null);
    expect(marked.map(({ date, rows }) => [date, ...rows.map(({ text }) => text)])).toEqual([
      [split.payment_date, 'Cairan Pembersih Lantai 4 Liter'],
      [split.payment_date, 'Sabun Cuci Tangan 500 ml'],
      [split.payment_date, 'Tinta Stempel dan Bantalannya'],
      [mistyped.payment_date, 'Mikroskop Siswa 640x'],
    ]);
    expect(marked[0].total + marked[1].total).toBe(billOf(split));
    const [booked, billed] = [marked[3].total, billOf(mistyped)].map(digitsOf);
    expect(booked.toSorted()).toEqual(billed.toSorted());
    expect(booked.filter((digit, at) => digit !== billed[at])).toHaveLength(2);

    const overspent = balances
      .flatMap(({ lines }) => lines)
      .filter((line) => line.booked > (line.planned ?? 0));
    expect(overspent).toMatchObject([{ text: 'Tumpeng Syukuran', planned: null }]);
    for (const report of reports) {
      expect(report).toMatchObject({ npsn: '00000001', schoolName: 'SD Negeri 1 Latihan' });
      if (report.kind === 'cash-book')
        expect(Math.min(report.inBank ?? -1, report.inCash ?? -1)).toBeGreaterThanOrEqual(0);
    }
    expect(vouchers.filter(({ date }) => date > day)).toEqual([]);
  },
);

test('the plan has the budgets of the marketplace, and every page is marked', async () => {
  const market = await openExampleMarket();
  const { files, balances } = await booksOf(market);
  const sources = { BOSREG: 'BOSP Reguler', BOSKIN: 'BOSP Afirmasi/Kinerja', BOSDA: 'BOSP Daerah' };
  const budgets: Wire[] = market.sql("SELECT * FROM activities WHERE school_id LIKE '%01'");
  expect(budgets).not.toEqual([]);
  for (const { fund, code, budget } of budgets) {
    const lines = balances.find(({ source }) => source === sources[fund])?.lines ?? [];
    expect(
      total(lines.filter(({ activity }) => activity === `${code}.`).map(({ planned }) => planned ?? 0)),
    ).toBe(budget);
  }
  expect(files).toHaveLength(5);
  for (const page of files.flatMap((file) => pdfPages(Buffer.from(file))))
    expect(page).toContain('Dokumen LATIHAN');
});

test('a trainee’s own payment is booked, and renumbers nothing even when it is backdated', async () => {
  const deal = await dealAt('delivered');
  const { market, school, order, buyerPath } = deal;
  market.sql("UPDATE order_items SET name = 'Kertas 紙 A4' WHERE name LIKE 'Kertas%'");
  await school.write(`${buyerPath}/create-bast`, bastBody(order, { late_charge: 5000 }, [8, 0, 3]));
  await STEPS.received(deal);
  await STEPS.bast_generated(deal);
  await school.write(`${buyerPath}/create-va2`);
  market.pass(27 * DAY);
  const before = (await booksOf(market)).vouchers;

  const payer = await market.buyer();
  const payment_file = await upload(payer, order.id, 'payment');
  await payer.write(`${buyerPath}/payment2`, { date: '2026-11-10', payment_file });
  const after = (await booksOf(market)).vouchers;
  // 8 × Rp53.280 and 3 × Rp9.491 share Rp195.500 of shipping less the fine. Twelve honoraria came before it.
  const rows = [{ text: 'Kertas ? A4', amount: 604_811 }, { amount: 40_402 }];
  expect(after.find(({ no }) => no === 'BNU13')).toMatchObject({
    date: '2026-11-10',
    rows,
    siplahVat: 63_940,
  });
  expect(after.filter(({ no }) => no !== 'BNU13')).toEqual(before);
});

test('a school with no orders has only its monthly costs, and a shop or a visitor gets nothing', async () => {
  const market = await openMarket();
  const { reports, vouchers } = await booksOf(market, 'swasta');
  expect(reports).toMatchObject([
    { kind: 'plan', npsn: '00000002' },
    { funding: 'BOSP Reguler' },
    { by: 'month', month: 11 },
  ]);
  expect(vouchers).toHaveLength(42);

  const app = await openApp(market.url, { clock: () => market.now });
  await expect(practiceReports(app.core.accounts.active)).rejects.toThrow('Silakan masuk');
  await app.signIn({ email: 'penjual1@latihan.test', password: 'latihan123' });
  await expect(practiceReports(app.core.accounts.active)).rejects.toThrow('hanya untuk akun sekolah');
});
