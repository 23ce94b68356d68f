import { toCardinal } from 'n2words/id-ID';
import type { Rupiah } from '@/shared/domain/money';

/** `Seratus sebelas ribu rupiah` */
export function rupiahInWords(amount: Rupiah): string {
  const words = toCardinal(amount);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)} rupiah`;
}
