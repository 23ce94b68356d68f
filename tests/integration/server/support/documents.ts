import { expect } from 'vitest';
import type { Client, Wire } from './client';
import { pdfPages } from './files';

/** The pages of a practice PDF, each of which must be marked as one and numbered. */
export async function pagesAt(reader: Client, path: string): Promise<string[]> {
  const { status, bytes } = await reader.get(path);
  expect(status, path).toBe(200);
  const pages = pdfPages(bytes);
  pages.forEach((page, index) => {
    expect(page).toContain(`Halaman ${index + 1} dari ${pages.length}`);
    expect(page).toContain('Dokumen LATIHAN');
  });
  return pages;
}

export async function documentText(
  { school, order }: { school: Client; order: Wire },
  name: string,
): Promise<string> {
  return (await pagesAt(school, `/document/${order.order_no}/${name}?user=buyer`)).join(' ');
}

export function expectPhrases(text: string, phrases: readonly string[]): void {
  for (const phrase of phrases) expect(text).toContain(phrase);
}
