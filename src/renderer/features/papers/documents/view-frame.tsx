import { ActionIcon, Group, Paper, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import classes from './view-frame.module.css';

export function Zoom({
  percent,
  onOut,
  onIn,
}: {
  percent: number;
  onOut: () => void;
  onIn: () => void;
}): ReactNode {
  return (
    <>
      <ActionIcon variant="default" aria-label="Perkecil" onClick={onOut}>
        <IconMinus size={16} />
      </ActionIcon>
      <Text w={44} ta="center">
        {percent}%
      </Text>
      <ActionIcon variant="default" aria-label="Perbesar" onClick={onIn}>
        <IconPlus size={16} />
      </ActionIcon>
    </>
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
      <Group px="sm" py={6} gap="xs" justify="flex-end" wrap="nowrap">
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
