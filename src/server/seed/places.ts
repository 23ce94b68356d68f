import type { Address } from '../db/values';

// Real regions, so that distances and the shipping calculator make sense. They are spelt out because the
// first start should not wait for the regions' data. The streets are made up.
// prettier-ignore
const CITIES = {
  'Kota Semarang':      ['Jawa Tengah',      'Semarang Tengah',   'Miroto',               '3374011001', '50134'],
  'Kota Surakarta':     ['Jawa Tengah',      'Laweyan',           'Pajang',               '3372011001', '57146'],
  'Kabupaten Magelang': ['Jawa Tengah',      'Salaman',           'Ngargoretno',          '3308012001', '56162'],
  'Kabupaten Jepara':   ['Jawa Tengah',      'Kedung',            'Kedungmalang',         '3320012001', '59463'],
  'Kota Yogyakarta':    ['DI Yogyakarta',    'Tegalrejo',         'Kricak',               '3471011001', '55242'],
  'Kota Surabaya':      ['Jawa Timur',       'Karang Pilang',     'Karang Pilang',        '3578011001', '60221'],
  'Kota Malang':        ['Jawa Timur',       'Blimbing',          'Balearjosari',         '3573011001', '65126'],
  'Kota Bandung':       ['Jawa Barat',       'Sukasari',          'Sukarasa',             '3273011001', '40152'],
  'Jakarta Pusat':      ['DKI Jakarta',      'Gambir',            'Gambir',               '3171011001', '10110'],
  'Kota Denpasar':      ['Bali',             'Denpasar Selatan',  'Serangan',             '5171011001', '80229'],
  'Kota Palembang':     ['Sumatera Selatan', 'Ilir Barat Dua',    'Tiga-puluh-lima Ilir', '1671011001', '30146'],
  'Kota Pontianak':     ['Kalimantan Barat', 'Pontianak Selatan', 'Benuamelayu Laut',     '6171011002', '78123'],
  'Kota Makassar':      ['Sulawesi Selatan', 'Mariso',            'Bontorannu',           '7371011001', '90126'],
  'Kota Ambon':         ['Maluku',           'Nusaniwe',          'Nusaniwe',             '8171011006', '97117'],
  'Kota Jayapura':      ['Papua',            'Jayapura Utara',    'Gurabesi',             '9171011001', '99111'],
} as const;

export type City = keyof typeof CITIES;

export function addressIn(city: City, street: string): Address {
  const [province, district, village, villageId, postalCode] = CITIES[city];
  return {
    ...{ street, village, district, city, province, postalCode, villageId },
    districtId: villageId.slice(0, 6),
    cityId: villageId.slice(0, 4),
    provinceId: villageId.slice(0, 2),
  };
}
