// Stands for ARKAS. Its reports are worked out from the orders on every download, so they cannot drift from them.
import { PAPER_MARKS } from '@/pdf/page';
import { dayOf, MONTHS } from '@/shared/domain/dates';
import type { Row, Work } from '../../db/tables';
import type { Fund } from '../../db/values';
import { MONTH_GOODS } from '../../seed/books';
import { cashTable } from './cash-book';
import { monthTable, planOf, planTable, totalOf } from './plan';
import type { Report } from './report-pdf';
import { purchasesOf, routineOf, yearOf } from './spending';

const SOURCES: Record<Fund, string> = {
  BOSREG: 'BOSP Reguler',
  BOSKIN: 'BOSP Kinerja',
  BOSDA: 'BOSP Daerah',
};
const MARK = 'LATIHAN: DATA FIKTIF, BUKAN DARI ARKAS';

/**
 * Gives the plan, this month's worksheet, and a cash book for each source that has paid for something. An earlier year comes too if an order
 * was paid in it, as the examples were when the marketplace starts in January.
 */
export async function arkasDownloads(
  work: Work,
  school: Row<'schools'>,
): Promise<{ name: string; content: string }[]> {
  const today = dayOf(work.now);
  const activities = await work.db
    .selectFrom('activities')
    .selectAll()
    .where('school_id', '=', school.id)
    .orderBy('id')
    .execute();
  const orders = await purchasesOf(work, school.id, activities);
  const paidYears = orders.flatMap(({ year, vouchers }) => (vouchers.length > 0 ? year : []));
  const years = [...new Set([yearOf(today), ...paidYears])].sort((a, b) => a - b);
  const labels = { NPSN: school.npsn, 'Nama Sekolah': school.name };

  const reports = years.flatMap((year): [name: string, Report][] => {
    const purchases = [routineOf(year), ...orders.filter((order) => order.year === year)];
    const toBuy = year === yearOf(today) ? [...MONTH_GOODS] : [];
    const plan = planOf([...purchases, { fund: 'BOSREG', year, planned: toBuy, vouchers: [] }], activities);
    const byFund = Map.groupBy(
      purchases.flatMap(({ vouchers }) => vouchers),
      ({ fund }) => fund,
    );
    const title = ['RENCANA KEGIATAN DAN ANGGARAN SEKOLAH (RKAS)', `TAHUN ANGGARAN : ${year}`, MARK];
    return [
      [
        `rkas-${year}`,
        { title, labels, ...planTable(plan), after: [['Kepala Sekolah', 'Bendahara Sekolah']] },
      ],
      ...[...byFund].map(([fund, vouchers]): [string, Report] => [
        `bku-${year}-${fund}`,
        {
          title: ['B U K U   K A S   U M U M   T A H U N A N', `TAHUN : ${year}`, MARK],
          labels: { ...labels, 'Sumber Dana': SOURCES[fund] },
          ...cashTable({
            year,
            today,
            vouchers,
            granted: totalOf(plan.filter((item) => item.fund === fund)),
          }),
        },
      ]),
    ];
  });

  const routine = routineOf(yearOf(today))
    .vouchers.filter(({ date }) => date.startsWith(today.slice(0, 7)))
    .flatMap(({ items }) => items.map((item) => ({ ...item, quantity: 1, unit: 'bulan' })))
    // The meetings' food is goods by its account, and is bought next door.
    .filter(({ account }) => !account.startsWith('5.1.02.01'));
  reports.push([
    `kertas-kerja-${today.slice(0, 7)}`,
    {
      title: ['RINCIAN KERTAS KERJA PERBULAN', `TAHUN ANGGARAN : ${yearOf(today)}`, MARK],
      labels: {
        ...labels,
        Bulan: `${MONTHS[Number(today.slice(5, 7)) - 1]} ${yearOf(today)}`,
        'Sumber Dana': SOURCES.BOSREG,
      },
      ...monthTable([...MONTH_GOODS, ...routine]),
    },
  ]);

  // pdf-lib is large, so it loads with the first download and not at start.
  const { reportPdf } = await import('./report-pdf');
  return Promise.all(
    reports.map(async ([name, report]) => ({
      name: `${school.npsn}-${name}.pdf`,
      content: Buffer.from(await reportPdf({ ...report, footer: PAPER_MARKS.LATIHAN.footnote })).toString(
        'base64',
      ),
    })),
  );
}
