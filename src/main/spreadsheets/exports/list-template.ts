import type { Workbook } from '../writing/workbook';

/** It has no example rows, which would be bought if they were left in. */
export const LIST_TEMPLATE: Workbook = {
  fileName: 'Templat daftar belanja',
  warnings: [],
  sheets: [
    {
      name: 'Daftar belanja',
      titles: [
        'Daftar belanja',
        'Satu barang per baris. Harga satuan adalah anggarannya, termasuk PPN, dan boleh kosong.',
      ],
      columns: [
        { title: 'Nama Barang', kind: 'text', width: 48 },
        { title: 'Jumlah', kind: 'number', width: 12 },
        { title: 'Satuan', kind: 'text', width: 14 },
        { title: 'Harga Satuan', kind: 'money', width: 18 },
      ],
      rows: [],
      spareRows: 200,
    },
  ],
};
