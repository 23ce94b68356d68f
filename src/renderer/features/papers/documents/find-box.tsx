import { Group, Text, TextInput } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '@/renderer/ui/presets';

export interface Matches {
  current: number;
  total: number;
}

interface FindBoxProps {
  /** Null while a search is under way. */
  matches: Matches | null;
  onFind: (text: string, move: 'first' | 'next' | 'previous') => void;
}

export function FindBox({ matches, onFind }: FindBoxProps): ReactNode {
  const [text, setText] = useState('');
  function search(typed: string): void {
    setText(typed);
    onFind(typed, 'first');
  }
  return (
    <Group flex="1 1 180px" miw={0} gap="xs" justify="flex-end" wrap="nowrap">
      <Text role="status" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        {text !== '' &&
          matches &&
          (matches.total === 0 ? 'Tidak ditemukan' : `${matches.current} dari ${matches.total}`)}
      </Text>
      <TextInput
        data-find
        // Escape ends a search before it closes the dialog around it.
        data-mantine-stop-propagation={text !== ''}
        size="xs"
        w={170}
        aria-label="Cari di dokumen"
        placeholder="Cari di dokumen"
        leftSection={<IconSearch size={14} />}
        value={text}
        onChange={({ currentTarget }) => search(currentTarget.value)}
        onKeyDown={({ key, shiftKey }) => {
          if (key === 'Enter') onFind(text, shiftKey ? 'previous' : 'next');
          if (key === 'Escape') search('');
        }}
      />
      <IconButton
        icon={<IconChevronUp size={16} />}
        variant="default"
        label="Temuan sebelumnya"
        onClick={() => onFind(text, 'previous')}
      />
      <IconButton
        icon={<IconChevronDown size={16} />}
        variant="default"
        label="Temuan berikutnya"
        onClick={() => onFind(text, 'next')}
      />
    </Group>
  );
}
