import type { ReactNode } from 'react';
import type { Rupiah } from '@/shared/domain/money';
import { Money } from './money';
import classes from './facts.module.css';

/** Labels and values. A fact without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={classes.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value != null && value !== false && value !== '')
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface TotalsProps {
  /** An undefined amount leaves its line out; a null one is unknown, and is shown as such. */
  lines: Record<string, Rupiah | null | undefined>;
  total: Rupiah | null;
  totalLabel?: string;
}

export function Totals({ lines, total, totalLabel = 'Total' }: TotalsProps): ReactNode {
  return (
    <dl className={classes.totals}>
      {Object.entries(lines).map(
        ([label, amount]) =>
          amount !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <Money amount={amount} />
              </dd>
            </div>
          ),
      )}
      <div>
        <dt>{totalLabel}</dt>
        <dd>
          <Money amount={total} fw={700} size="md" />
        </dd>
      </div>
    </dl>
  );
}
