import { formatNumber } from './money';

export function truncate(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

/** A file name that Windows accepts, whatever the text holds. */
export function safeFileName(text: string): string {
  const name = Array.from(text.replace(/[\\/:*?"<>|\p{Cc}\p{Cf}]+/gu, '-'))
    .slice(0, 120)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  if (name === '') return 'berkas';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

/** What is made in Mode Latihan, or on a server that is not for production, must not be taken for a real paper. */
export type PaperMark = 'LATIHAN' | 'UJI';

export function paperMark(isPractice: boolean, isProduction: boolean): PaperMark | null {
  if (isPractice) return 'LATIHAN';
  return isProduction ? null : 'UJI';
}

export function markedName(name: string, mark: PaperMark | null): string {
  return mark === null ? name : `${mark} ${name}`;
}

export function formatQuantity(quantity: number, unit: string | null | undefined): string {
  return `${formatNumber(quantity)} ${unit ?? 'barang'}`;
}

/** `3 berhasil, 1 gagal`, in the order of the labels. */
export function tally(
  outcomes: readonly string[],
  labels: Record<string, string | { label: string }>,
): string {
  const counts = Map.groupBy(outcomes, (outcome) => outcome);
  return Object.entries(labels)
    .flatMap(([outcome, named]) => {
      const count = counts.get(outcome)?.length;
      const label = typeof named === 'string' ? named : named.label;
      return count ? `${formatNumber(count)} ${label.toLowerCase()}` : [];
    })
    .join(', ');
}
