import { Group, Paper, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { IconButton } from '@/renderer/ui/presets';
import classes from './view-frame.module.css';

interface ZoomProps {
  percent: number;
  onOut: () => void;
  onIn: () => void;
}

export function Zoom({ percent, onOut, onIn }: ZoomProps): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <IconButton icon={<IconMinus size={16} />} variant="default" label="Perkecil" onClick={onOut} />
      <Text w={44} ta="center">
        {percent}%
      </Text>
      <IconButton icon={<IconPlus size={16} />} variant="default" label="Perbesar" onClick={onIn} />
    </Group>
  );
}

interface ViewFrameProps {
  label: string;
  tools: ReactNode;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function ViewFrame({ label, tools, ref, children }: ViewFrameProps): ReactNode {
  return (
    <Paper withBorder className={classes.frame}>
      <Group px="sm" py={6} gap="xs" justify="flex-end">
        {tools}
      </Group>
      <div className={classes.stage}>
        <div ref={ref} className={classes.scroller} role="document" aria-label={label} tabIndex={0}>
          {children}
        </div>
      </div>
    </Paper>
  );
}
