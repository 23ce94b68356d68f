import { Badge } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useRef, type ReactNode } from 'react';
import { OUTCOMES, VERDICTS, type ImportRow } from '@/shared/bridge/product-import';
import classes from './import-rows.module.css';

export const STATES = { ...VERDICTS, ...OUTCOMES };
export type RowState = keyof typeof STATES;
export const stateOf = ({ outcome, verdict }: ImportRow): RowState => outcome ?? verdict;

const COLOURS: Record<RowState, string> = {
  new: 'green',
  changed: 'blue',
  unchanged: 'gray',
  asked: 'orange',
  wrong: 'red',
  done: 'green',
  refused: 'red',
  unknown: 'orange',
  skipped: 'gray',
};

/** Of plain elements where it can be, since a fast scroll draws a screenful of rows in each frame. */
const Cells = memo(function Cells({ row }: { row: ImportRow }): ReactNode {
  const state = stateOf(row);
  return (
    <>
      <div role="cell">{row.number}</div>
      <div role="cell">
        <div className={classes.name}>{row.name}</div>
        <div className={classes.sku}>{row.sku}</div>
      </div>
      <div role="cell">
        <Badge variant="light" color={COLOURS[state]}>
          {STATES[state]}
        </Badge>
      </div>
      <div role="cell">
        {row.remarks.map(({ cell, column, message }, index) => (
          <div key={index}>
            {column !== '' && <b>{`${column} (${cell}): `}</b>}
            {message}
          </div>
        ))}
      </div>
    </>
  );
});

/** Only the rows in view are drawn. */
export const ImportRows = memo(function ImportRows({ rows }: { rows: ImportRow[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is passed on or memoised
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 50,
    overscan: 6,
    useFlushSync: false,
  });
  return (
    <div
      ref={scroller}
      className={classes.scroller}
      role="table"
      aria-label="Baris produk"
      aria-rowcount={rows.length + 1}
      tabIndex={0}
    >
      <div role="row" aria-rowindex={1} className={`${classes.row} ${classes.head}`}>
        {['Baris', 'Produk', 'Hasil', 'Keterangan'].map((title) => (
          <div key={title} role="columnheader">
            {title}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ position: 'relative', height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            <div
              key={index}
              ref={list.measureElement}
              data-index={index}
              role="row"
              aria-rowindex={index + 2}
              className={classes.row}
              style={{ position: 'absolute', top: start }}
            >
              {row && <Cells row={row} />}
            </div>
          );
        })}
      </div>
    </div>
  );
});
