import { Group, Radio, type RadioGroupProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { PAPER_NAMES, PAPER_SIZES, type PaperName } from '@/shared/domain/paper';

export function PaperChoice({
  value,
  onChange,
  ...props
}: Pick<RadioGroupProps, 'disabled'> & {
  value: PaperName;
  onChange: (paper: PaperName) => void;
}): ReactNode {
  return (
    <Radio.Group label="Kertas" value={value} onChange={onChange} {...props}>
      <Group mt={4}>
        {PAPER_NAMES.map((name) => (
          <Radio
            key={name}
            value={name}
            label={`${name} (${PAPER_SIZES[name].width} × ${PAPER_SIZES[name].height} mm)`}
          />
        ))}
      </Group>
    </Radio.Group>
  );
}
