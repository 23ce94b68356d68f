import type { Address } from '../db/values';

// The cities are real, so that distances make sense. The streets, villages and districts are not.
const CITIES = {
  'Kota Semarang': ['Jawa Tengah', '33', -6.97, 110.42],
  'Kota Surakarta': ['Jawa Tengah', '33', -7.57, 110.82],
  'Kabupaten Magelang': ['Jawa Tengah', '33', -7.5, 110.22],
  'Kabupaten Jepara': ['Jawa Tengah', '33', -6.59, 110.67],
  'Kota Yogyakarta': ['DI Yogyakarta', '34', -7.8, 110.36],
  'Kota Surabaya': ['Jawa Timur', '35', -7.25, 112.75],
  'Kota Malang': ['Jawa Timur', '35', -7.98, 112.63],
  'Kota Bandung': ['Jawa Barat', '32', -6.91, 107.61],
  'Jakarta Pusat': ['DKI Jakarta', '31', -6.18, 106.83],
  'Kota Denpasar': ['Bali', '51', -8.65, 115.22],
  'Kota Palembang': ['Sumatera Selatan', '16', -2.99, 104.76],
  'Kota Pontianak': ['Kalimantan Barat', '61', -0.03, 109.33],
  'Kota Makassar': ['Sulawesi Selatan', '73', -5.15, 119.43],
  'Kota Ambon': ['Maluku', '81', -3.7, 128.18],
  'Kota Jayapura': ['Papua', '91', -2.53, 140.72],
} as const;

export type City = keyof typeof CITIES;

export function addressIn(city: City, street: string): Address {
  const [province, provinceId, latitude, longitude] = CITIES[city];
  return {
    street,
    village: 'Kel. Contoh',
    district: 'Kec. Latihan',
    city,
    province,
    provinceId,
    latitude,
    longitude,
  };
}
