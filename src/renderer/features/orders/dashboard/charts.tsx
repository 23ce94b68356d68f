// Drawn with CSS. A chart library was a third of the dashboard's script, and half of its drawing time.
import type { ReactNode } from 'react';
import { SHORT_MONTHS } from '@/shared/domain/dates';
import { formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import classes from './charts.module.css';

const STEPS = 4;
const shortAmount = new Intl.NumberFormat('id-ID', { notation: 'compact' });

export interface Series {
  name: string;
  color: string;
  total: Rupiah;
  byMonth: Rupiah[];
}

/** The smallest step of two significant digits that takes the axis up to this amount. */
function stepFor(highest: Rupiah): Rupiah {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(highest / STEPS)) - 1);
  return Math.ceil(highest / STEPS / unit / 5) * 5 * unit;
}

export function MonthlyBars({ series }: { series: Series[] }): ReactNode {
  const months = SHORT_MONTHS.map((month, index) => ({
    month,
    parts: series
      .map(({ name, color, byMonth }) => ({ name, color, amount: byMonth[index] ?? 0 }))
      .filter(({ amount }) => amount > 0),
  }));
  const step = stepFor(Math.max(...months.map(({ parts }) => sum(parts.map(({ amount }) => amount)))));
  return (
    <div className={classes.chart}>
      <div className={classes.axis} aria-hidden>
        {Array.from({ length: STEPS + 1 }, (_, line) => (
          <div key={line}>
            <span>{shortAmount.format(line * step)}</span>
          </div>
        ))}
      </div>
      <div className={classes.months}>
        {months.map(({ month, parts }) => {
          const lines = parts.map(({ name, amount }) => `${name}: ${formatRupiah(amount)}`);
          const title = [month, ...(lines.length > 0 ? lines : [formatRupiah(0)])].join('\n');
          return (
            <div key={month} role="img" title={title}>
              {parts.map(({ name, color, amount }) => (
                <div
                  key={name}
                  style={{ height: `${(100 * amount) / (STEPS * step)}%`, background: color }}
                />
              ))}
              <span>{month}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Only a picture of the figures that are listed beside it. */
export function ShareRing({ series }: { series: Series[] }): ReactNode {
  const totals = series.map(({ total }) => total);
  const stops = series.map(
    ({ color }, index) => `${color} 0 ${sum(totals.slice(0, index + 1)) / sum(totals)}turn`,
  );
  return <div className={classes.ring} style={{ background: `conic-gradient(${stops.join()})` }} />;
}
