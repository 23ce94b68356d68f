import { practice } from '@/shared/api/practice';
import { failureError } from '@/shared/results';
import { signedOutError, type Caller } from '../accounts/accounts';

/** The practice school's fictional plan and cash books, as files for the ordinary import. No real backend offers them. */
export async function practiceReports({ client, role }: Caller): Promise<Uint8Array[]> {
  if (role === null) throw signedOutError();
  if (role !== 'buyer') throw failureError('rejected', 'Berkas ARKAS latihan hanya untuk akun sekolah.');
  const files = await client.read(practice.arkasReports, {});
  return files.map(({ content }) => Buffer.from(content, 'base64'));
}
