import { Badge, Tooltip } from '@mantine/core';
import { IconSchool, IconServer } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useServer } from '../../lib/session';

export function ServerBadge(): ReactNode {
  const { name, practice, embedded, settings } = useServer();
  if (!practice) {
    return (
      <Badge
        color={settings.production ? 'gray' : 'orange'}
        size="lg"
        maw={220}
        leftSection={<IconServer size={15} />}
      >
        {settings.production ? name : `Uji · ${name}`}
      </Badge>
    );
  }
  return (
    <Tooltip label="Semua data fiktif. Bank, kurir, dan operator disimulasikan, tanpa uang sungguhan.">
      <Badge
        variant="filled"
        color="yellow.4"
        c="#3d2b00"
        size="lg"
        flex="none"
        leftSection={<IconSchool size={16} />}
      >
        {embedded ? name : `Mode Latihan · ${name}`}
      </Badge>
    </Tooltip>
  );
}
