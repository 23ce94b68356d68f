import type { ReactNode } from 'react';
import { archivePath, voucherPath } from '@/renderer/lib/paths';
import { TextLink } from '@/renderer/ui/presets';
import type { AssetSource } from '@/shared/domain/books/asset-register';

export function SourceLink({ source: { voucher, purchase } }: { source: AssetSource }): ReactNode {
  if (voucher) return <TextLink to={voucherPath(voucher)}>{voucher.no}</TextLink>;
  return purchase && <TextLink to={archivePath(purchase)}>{purchase.orderNo}</TextLink>;
}
