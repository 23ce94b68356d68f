import { ActionIcon } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CountInput, type CountInputProps } from './count-input';

interface QuantityStepperProps extends CountInputProps {
  'aria-label': string;
  least: number;
  most: number | null;
  /** A click on plus or minus, which unlike typing is complete at once. */
  onStep?: (quantity: number) => void;
}

export function QuantityStepper({ least, most, onStep, ...props }: QuantityStepperProps): ReactNode {
  const quantity = Number(props.value);
  const button = (label: string, target: number, icon: ReactNode, disabled: boolean): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={label}
      disabled={disabled || props.readOnly}
      bg="transparent"
      onClick={() => {
        const next = Math.max(least, Math.min(target, most ?? Infinity));
        props.onChange(String(next));
        onStep?.(next);
      }}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <CountInput
      w={124}
      styles={{ input: { textAlign: 'center' } }}
      leftSectionPointerEvents="all"
      rightSectionPointerEvents="all"
      leftSection={button('Kurangi', quantity - 1, <IconMinus size={14} />, quantity <= least)}
      rightSection={button(
        'Tambah satu',
        quantity + 1,
        <IconPlus size={14} />,
        most !== null && quantity >= most,
      )}
      {...props}
    />
  );
}
