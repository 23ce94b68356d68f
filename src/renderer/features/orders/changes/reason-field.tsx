import { Radio, SimpleGrid, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { REASON_REQUIRED } from '@/shared/domain/orders/order-changes';
import { MAX_CANCELLATION_REASON } from '@/shared/domain/orders/order-limits';

const OTHER = 'Alasan lain';

export interface TypedReason {
  picked: string;
  other: string;
}

export const NO_REASON: TypedReason = { picked: '', other: '' };

/** Empty until a reason is given. */
export function reasonText({ picked, other }: TypedReason): string {
  return picked === OTHER ? other.trim() : picked;
}

interface ReasonFieldProps {
  reasons: readonly string[];
  value: TypedReason;
  tried: boolean;
  onChange: (value: TypedReason) => void;
}

export function ReasonField({ reasons, value, tried, onChange }: ReasonFieldProps): ReactNode {
  const error = tried && reasonText(value) === '' && REASON_REQUIRED;
  const isOther = value.picked === OTHER;
  return (
    <div>
      <Radio.Group
        label="Alasan"
        withAsterisk
        value={value.picked}
        error={!isOther && error}
        onChange={(picked) => onChange({ ...value, picked })}
      >
        <SimpleGrid cols={2} verticalSpacing={8} my="xs">
          {[...reasons, OTHER].map((reason) => (
            <Radio key={reason} value={reason} label={reason} />
          ))}
        </SimpleGrid>
      </Radio.Group>
      {isOther && (
        <Textarea
          aria-label="Tulis alasan"
          maxLength={MAX_CANCELLATION_REASON}
          description={`${value.other.length}/${MAX_CANCELLATION_REASON}`}
          error={error}
          value={value.other}
          onChange={(event) => onChange({ ...value, other: event.currentTarget.value })}
        />
      )}
    </div>
  );
}
