import { IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatNumber } from '@/shared/domain/money';
import classes from './stars.module.css';

/** An average rating. Nothing shows until there is one. */
export function Stars({ rating, count }: { rating: number | null; count?: number | null }): ReactNode {
  if (!rating) return null;
  return (
    <span className={classes.stars}>
      <IconStarFilled size={13} color="var(--mantine-color-yellow-7)" role="img" aria-label="Nilai" />

      {rating.toFixed(1).replace('.', ',')}
      {!!count && ` (${formatNumber(count)} ulasan)`}
    </span>
  );
}
