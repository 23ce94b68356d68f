import { Table, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

interface FoldingRowProps {
  label: string;
  /** The row's other cells. */
  cells: ReactNode;
  startsOpen?: boolean;
  /** The rows that it sums up. */
  children: ReactNode;
}

export function FoldingRow({ label, cells, startsOpen = false, children }: FoldingRowProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const Chevron = isOpen ? IconChevronDown : IconChevronRight;
  return (
    <>
      <Table.Tr>
        <Table.Td>
          <UnstyledButton
            display="flex"
            fz="inherit"
            fw={600}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Chevron size={16} aria-hidden style={{ flex: 'none', margin: '2px 4px 0 0' }} />
            {label}
          </UnstyledButton>
        </Table.Td>
        {cells}
      </Table.Tr>
      {isOpen && children}
    </>
  );
}
