// The authorities that the policy adds to the system's.
import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { truncate } from '@/shared/domain/text';
import { policyFailure, type Policy } from './policy';

const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** Windows looks for an absent share for half a minute. */
const SHARE_WAIT_MS = 3000;

export interface PolicyCertificates {
  /** Each is in PEM format. */
  certificates: string[];
  warnings: string[];
}

function readSoon(file: string): Promise<Buffer | null> {
  return Promise.race([readFile(file).catch(() => null), setTimeout(SHARE_WAIT_MS, null, { ref: false })]);
}

/**
 * A pasted certificate may be one entry, or an entry for each of its lines. Every other entry is a file.
 * A file out of reach only gets a warning, since a laptop leaves its share behind and trusting less is safe.
 */
export async function policyCertificates(policy: Policy | null): Promise<PolicyCertificates> {
  if (!policy) return { certificates: [], warnings: [] };
  const refusal = (problem: string): Error =>
    policyFailure(policy.source, `Nilai extraCertificates salah. ${problem}`);
  const parse = (content: Buffer, where: string): string => {
    try {
      return new X509Certificate(content).toString();
    } catch {
      throw refusal(`${where} bukan sertifikat PEM atau DER yang utuh.`);
    }
  };
  const fromPem = (text: string, where: string): string[] | undefined =>
    text.match(PEM)?.map((pem) => parse(Buffer.from(pem.replace(/-----[A-Z ]+-----/g, ''), 'base64'), where));

  const written = policy.extraCertificates.join('\n');
  const found: PolicyCertificates = { certificates: fromPem(written, 'Yang ditempel') ?? [], warnings: [] };
  const lines = written.replace(PEM, '').split('\n');
  const files = lines.map((line) => line.trim()).filter((line) => line !== '');
  const contents = await Promise.all(
    files.map(async (file) => {
      const where = `"${truncate(file, 120)}"`;
      if (!path.isAbsolute(file))
        throw refusal(`${where} bukan sertifikat utuh atau alamat berkas yang lengkap.`);
      return { where, bytes: await readSoon(file) };
    }),
  );
  for (const { where, bytes } of contents) {
    if (bytes)
      found.certificates.push(...(fromPem(bytes.toString('latin1'), where) ?? [parse(bytes, where)]));
    else
      found.warnings.push(
        `Berkas sertifikat ${where} dari kebijakan komputer ini tidak terjangkau, jadi belum dipercaya. Jika server tidak dapat dibuka, sambungkan ke jaringan sekolah lalu jalankan ulang aplikasi, atau hubungi teknisi.`,
      );
  }
  return found;
}
