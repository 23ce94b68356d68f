import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { TextList } from '@/renderer/ui/presets';
import { waybillDoubt } from '@/shared/domain/selling/waybills';
import { useOrdersOverview } from '../../orders/overview/use-all-orders';

const NAMED = 8;

type Shipped = Parameters<typeof waybillDoubt>[0];

interface WaybillDoubts {
  doubtOf: (shipped: Shipped, batch: readonly Shipped[]) => string | null;
  /** Resolves with whether to send these, and asks only when one is doubtful. */
  confirm: (batch: readonly Shipped[]) => Promise<boolean>;
}

export function useWaybillDoubts(): WaybillDoubts {
  const open = useOrdersOverview().data?.open ?? [];
  const known = open.map(({ orderNo, courier }) => ({ orderNo, waybill: courier.waybill ?? '' }));
  const doubtOf: WaybillDoubts['doubtOf'] = (shipped, batch) =>
    shipped.waybill === '' ? null : waybillDoubt(shipped, [...batch, ...known]);
  return {
    doubtOf,
    async confirm(batch) {
      const doubts = batch.flatMap((shipped) => {
        const doubt = doubtOf(shipped, batch);
        return doubt === null ? [] : `${shipped.orderNo}, “${shipped.waybill}”: ${doubt}.`;
      });
      const rest = doubts.length - NAMED;
      return (
        doubts.length === 0 ||
        askToConfirm({
          title: 'Resi ini sudah benar?',
          message: <TextList items={[...doubts.slice(0, NAMED), rest > 0 && `Dan ${rest} lainnya.`]} />,
          confirmLabel: 'Tetap kirim',
          cancelLabel: 'Perbaiki',
          danger: true,
        })
      );
    },
  };
}
