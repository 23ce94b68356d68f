import { Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface TileProps {
  picture: ReactNode;
  name: string | null;
  children: ReactNode;
  onClick: () => void;
}

/** A coupon or a package, which opens in a dialog. */
export function Tile({ picture, name, children, onClick }: TileProps): ReactNode {
  return (
    <Paper component="button" withBorder p="xs" ta="left" style={{ cursor: 'pointer' }} onClick={onClick}>
      <Group gap="sm" wrap="nowrap">
        {picture}
        <div>
          <Text fw={600} lh={1.3}>
            {name}
          </Text>
          {children}
        </div>
      </Group>
    </Paper>
  );
}
