import type { ReactNode } from 'react';
import { formatDate, type Day, type Instant } from '@/shared/domain/dates';

/** For running text, where a line would otherwise break at one of the date's hyphens. */
export function DateText({ date }: { date: Day | Instant | null }): ReactNode {
  return <span style={{ whiteSpace: 'nowrap' }}>{formatDate(date)}</span>;
}
