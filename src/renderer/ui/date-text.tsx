import type { ReactNode } from 'react';
import { formatDate, type Day } from '@/shared/domain/dates';

/** For running text, where a line would otherwise break at one of the date's hyphens. */
export function DateText({ date }: { date: Day | null }): ReactNode {
  return <span style={{ whiteSpace: 'nowrap' }}>{formatDate(date)}</span>;
}
