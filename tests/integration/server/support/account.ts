import type { Client, Wire } from './client';

/** In Makassar, far from every practice shop. */
export const ADDRESS = {
  label: 'Kelas Jauh',
  name: 'Guru Penerima',
  phone: '+62 812-3456-7890',
  province_id: '73',
  city_id: '7371',
  district_id: '737101',
  village_id: '7371011001',
  address: 'Jl. Pantai No. 9',
  postal_code: '',
  is_main_address: false,
};
export const BANK_ACCOUNT = { name: 'Dana BOS Latihan', account_no: '123-456-789', bank_id: 2 };

export const mailOf = (client: Client): Promise<Wire[]> => client.read('/practice/mailbox');

export async function lastLink(client: Client): Promise<URL> {
  return new URL((await mailOf(client))[0].link);
}

export async function lastOtp(client: Client): Promise<string> {
  return /\d{6}/.exec((await mailOf(client))[0].body)?.[0] ?? '';
}
