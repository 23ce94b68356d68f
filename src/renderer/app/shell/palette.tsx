import { Loader, Modal, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSession } from '../../lib/session';
import { Caption } from '../../ui/presets';
import { matching, type Entry } from './palette-entries';
import classes from './palette.module.css';
import { useCommands } from './use-commands';
import { useFound } from './use-found';

const close = (): void => useSession.setState({ paletteOpen: false });

/** Ctrl+K: jumps to an order, a product, a screen or an action. */
export function Palette(): ReactNode {
  const navigate = useNavigate();
  const listId = useId();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const [typed, setTyped] = useState('');
  // By id, so that results that come in late do not move the choice.
  const [chosenId, setChosenId] = useState<string | null>(null);
  const found = useFound(typed.trim());
  const entries = [...matching(useCommands(), typed.trim()), ...found.entries];
  const chosen = entries.findIndex(({ id }) => id === chosenId);
  // A stray Enter must not press one of the screen's buttons.
  const current = chosen === -1 && typed.trim() !== '' ? 0 : chosen;
  const currentId = current in entries ? `${listId}-${current}` : undefined;

  useEffect(() => {
    document.getElementById(currentId ?? '')?.scrollIntoView({ block: 'nearest' });
  }, [currentId]);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);

  function run({ target }: Entry): void {
    close();
    // Once the palette has gone, so that a dialog that this opens keeps the focus.
    setTimeout(typeof target === 'string' ? () => void navigate(target) : target);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const entry = entries[current];
    const next = { ArrowDown: (current + 1) % entries.length, ArrowUp: Math.max(current, 0) - 1 }[event.key];
    if (next !== undefined) setChosenId(entries.at(next)?.id ?? null);
    else if (event.key === 'Enter' && entry) run(entry);
    else return;
    event.preventDefault();
  }

  return (
    <Modal
      opened
      onClose={close}
      title="Lompat ke"
      size={620}
      centered={false}
      closeOnClickOutside
      returnFocus={false}
    >
      <TextInput
        data-autofocus
        role="combobox"
        aria-label="Pesanan, barang, layar, atau tindakan"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={currentId}
        placeholder="Ketik nomor pesanan, barang, layar, atau tindakan"
        autoComplete="off"
        maxLength={200}
        leftSection={<IconSearch size={16} />}
        rightSection={found.isSearching && <Loader size={14} />}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          setChosenId(null);
        }}
      />
      <div
        id={listId}
        role="listbox"
        aria-label="Hasil"
        aria-busy={found.isSearching}
        className={classes.list}
      >
        {entries.map((entry, index) => (
          <div
            key={entry.id}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === current}
            className={classes.entry}
            onClick={() => run(entry)}
          >
            <entry.icon size={18} stroke={1.7} aria-hidden />
            <span className={classes.label}>{entry.label}</span>
            <span className={classes.detail}>{entry.detail}</span>
          </div>
        ))}
      </div>
      <Caption mt="xs">
        {entries.length === 0
          ? 'Tidak ada yang cocok.'
          : '↑ ↓ untuk memilih, Enter untuk membuka, Esc untuk menutup'}
      </Caption>
    </Modal>
  );
}
