// Fictional invoices in two operators' layouts. Every figure is typed in, so that none comes from the code under test.
import type { Content, TableCell } from 'pdfmake/interfaces';
import { renderPdf } from '@/pdf/render';

export type Goods = [
  name: string,
  gross: number,
  beforeVat: number,
  ordered: number | '-',
  received: number | '-',
];

/** Rp610.000 + Rp297.000 + Rp228.000 is Rp1.135.000, of which Rp60.460 + Rp29.433 is VAT. */
export const GOODS: Goods[] = [
  ['Kertas HVS A4 70 gram', 61_000, 54_954, 10, 10],
  ['Tinta printer warna biru untuk mesin cetak kantor tata usaha, botol 70 ml isi 2', 99_000, 89_189, 4, 3],
  ['100 Soal Latihan Berhitung', 38_000, 38_000, 6, 6],
];

export interface InvoiceOptions {
  goods?: Goods[];
  title?: string;
  /** As it is printed, whatever the goods add up to. */
  total?: number;
  payable?: number;
  vat?: number;
  /** Figures stand level with the middle of their name, and not with its top. */
  centred?: boolean;
  borders?: boolean;
  /** Pushes the table down, so that a page ends at another of its lines. */
  drop?: number;
  moneyWidth?: number;
  password?: string;
}

function table(header: string[], rows: string[][], options: InvoiceOptions): Content {
  const { centred = false, borders = true, drop = 0, moneyWidth = 62 } = options;
  const cell = (text: string, column: number): TableCell => ({
    text,
    alignment: column > 1 ? 'right' : 'left',
    ...(centred && column !== 1 && { verticalAlignment: 'middle' }),
  });
  return {
    marginTop: 10 + drop,
    layout: borders ? undefined : 'noBorders',
    table: {
      headerRows: 1,
      widths: [16, 160, moneyWidth, moneyWidth, 34, 34, moneyWidth],
      body: [header, ...rows.map((row, index) => [String(index + 1), ...row])].map((row) => row.map(cell)),
    },
  };
}

/** All the labels are drawn before all the amounts. */
const amounts = (pairs: [string, string][]): Content => ({
  marginTop: 6,
  unbreakable: true,
  columns: [
    { text: '', width: 230 },
    { stack: pairs.map(([label]) => label) },
    { stack: pairs.map(([, amount]) => amount), alignment: 'right', width: 90 },
  ],
});

function figures([, gross, beforeVat, ordered, received]: Goods, money: (amount: number) => string) {
  const total = beforeVat * (received === '-' ? 1 : received);
  return [money(beforeVat), money(gross - beforeVat), String(ordered), String(received), money(total)];
}

const pdfOf = async (
  content: Content[],
  footer: (page: number, pages: number) => string,
  password?: string,
) =>
  Buffer.from(
    await renderPdf({
      content,
      defaultStyle: { fontSize: 9 },
      footer: (page, pages) => ({ text: footer(page, pages), marginLeft: 40 }),
      userPassword: password,
    }),
  );

/** Shipping is Rp22.200, with Rp2.200 of VAT, and stands only among the totals. */
export function tokoLadangInvoice(options: InvoiceOptions = {}) {
  const {
    goods = GOODS,
    title = 'PROFORMA INVOICE',
    total = 1_157_200,
    payable = total,
    vat = 89_893,
  } = options;
  const money = (amount: number) => `Rp. ${amount.toLocaleString('en-US')}`;
  const rows = goods.map((each) => {
    const [name, gross, , ordered] = each;
    return [
      `${name}\n${ordered} X ${money(gross)}\n= ${money(gross * Number(ordered))}`,
      ...figures(each, money),
    ];
  });
  const number = `70000001/INV/PO0A1B2C3D4E5F6${title.includes('PROFORMA') ? '/PROFORMA' : ''}`;
  return pdfOf(
    [
      {
        columns: [
          ['SIPLah Toko Ladang', 'NPWP 000000000000000'],
          {
            alignment: 'right',
            stack: [
              { text: title, fontSize: 14, characterSpacing: 3 },
              `NO: ${number}`,
              'Tanggal Dokumen : 03/02/2026',
            ],
          },
        ],
      },
      {
        marginTop: 12,
        columnGap: 10,
        columns: [
          [
            'Dari',
            'Nama Penyedia: Koperasi Fiktif Penyedia Perlengkapan Sekolah dan Kantor Bersama',
            'Alamat Penyedia: Jalan Fiktif 1',
            'NPWP Penyedia: 000000000000000',
          ],
          ['Untuk', 'Nama Satdik: SD NEGERI FIKTIF 1', 'NPSN Satdik: 99990001'],
        ],
      },
      'Virtual Akun (Bank Fiktif) : 0000000070000001',
      'Bayar Sebelum: 03/05/2026 10:00:00',
      table(
        [
          'No',
          'Barang/jasa',
          'Harga sebelum PPN',
          'PPN per Item',
          'Pesan',
          'Terima',
          'Total Harga sebelum PPN',
        ],
        rows,
        options,
      ),
      amounts([
        ['DPP Nilai Lain (Barang/Jasa)', money(749_015)],
        ['PPN (12%)', money(vat)],
        ['DPP Nilai Lain (Ongkos Kirim)', money(18_333)],
        ['PPN (12%)', money(2200)],
      ]),
      amounts([['GRAND TOTAL', money(total)]]),
      amounts([
        ['DPP PPh Pasal 22 (Barang/Jasa)', money(1_045_107)],
        ['PPh Pasal 22', money(5226)],
        ['DPP PPh Pasal 22 (Ongkir)', money(20_000)],
        ['PPh Pasal 22', money(100)],
      ]),
      'Jumlah yang harus dibayar sekolah:',
      { text: money(payable), fontSize: 14 },
    ],
    (page) => `https://operator.test/document/PO0A1B2C3D4E5F6 Halaman ${page}`,
    options.password,
  );
}

/** Shipping is Rp15.000, untaxed, and is the table's last row. */
export function blibliInvoice(options: InvoiceOptions = {}) {
  const { goods = GOODS, title = 'INVOICE / BUKTI PEMBAYARAN', total = 1_150_000, vat = 89_893 } = options;
  const money = (amount: number) => `Rp${amount.toLocaleString('de-DE')}`;
  const rows = goods.map((each) => {
    const [name, gross, beforeVat] = each;
    const taxed = gross === beforeVat ? 'Barang Tidak Kena PPN' : 'Barang Kena PPN';
    const category = 'Barang > Perlengkapan Sekolah > Bahan Habis Pakai';
    return [[name, money(gross), category, taxed].join('\n'), ...figures(each, money)];
  });
  const shipping = [`Jasa Pengiriman\n${money(15_000)}`, ...figures(['', 15_000, 15_000, '-', '-'], money)];
  return pdfOf(
    [
      { text: title, fontSize: 14, marginBottom: 8 },
      {
        layout: 'noBorders',
        table: {
          widths: [100, 150, 90, 130],
          body: [
            ['PT Fiktif (SIPLah Blibli)', '', 'Invoice No.', 'INV/FIKT-0001/INVOICE_2605-00042'],
            ['NPWP Mitra', '00.000.000.0-000.000', 'Tanggal Dokumen', '3 Mei 2026'],
          ],
        },
      },
      {
        marginTop: 12,
        columnGap: 10,
        columns: [
          [
            'Dari:',
            { text: 'CV Fiktif Sarana Belajar dan Perlengkapan Kantor', bold: true },
            'Jalan Fiktif 2',
          ],
          ['Kepada:', 'Bendahara', 'SD NEGERI FIKTIF 1', 'NPSN Satdik:', '99990001'],
          ['Nomor Order:', 'S10000000042'],
        ],
      },
      table(
        ['No.', 'Nama Barang / Jasa', 'Harga Sebelum PPN', 'PPN', 'Pesan', 'Terima', 'Total Sebelum PPN'],
        [...rows, shipping],
        options,
      ),
      amounts([
        ['Total sebelum PPN', money(total - vat)],
        ['*DPP Nilai Lain', money(749_015)],
        ['PPN 12%', money(vat)],
        ['GRAND TOTAL', money(total)],
        ['DPP PPh', money(total - vat)],
        ['PPh Pasal 22', money(5301)],
      ]),
    ],
    (page, pages) => `Halaman ${page} dari ${pages}`,
    options.password,
  );
}
