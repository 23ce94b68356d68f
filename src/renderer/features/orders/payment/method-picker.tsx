import { Badge, Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Section } from '@/renderer/ui/layout';
import { Picture } from '@/renderer/ui/picture';
import { Caption } from '@/renderer/ui/presets';
import { verifiesItself, type PaymentChoice } from '@/shared/domain/orders/payment';

interface MethodPickerProps {
  choices: PaymentChoice[];
  /** Asks which bank was chosen earlier, in these words, and so recommends none. */
  question?: string;
  confirmLabel: string;
  busy: boolean;
  onPick: (choice: PaymentChoice) => void;
  onCancel?: () => void;
  /** They are shown as more buttons. */
  children?: ReactNode;
}

export function MethodPicker({
  choices,
  question,
  confirmLabel,
  busy,
  onPick,
  onCancel,
  children,
}: MethodPickerProps): ReactNode {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const chosen = choices.find(({ id }) => id === chosenId);
  return (
    <Section title={question ? 'Bank mana yang dipilih?' : 'Pilih cara bayar'}>
      {question && <Text mb="sm">{question}</Text>}
      {choices.length === 0 && <Text c="dimmed">Server tidak menawarkan cara bayar untuk sekolah ini.</Text>}
      <Radio.Group
        aria-label="Cara bayar"
        value={chosenId}
        onChange={setChosenId}
        error={tried && !chosen && `Pilih salah satu ${question ? 'bank' : 'cara bayar'}`}
      >
        <Stack gap={6} mb={6}>
          {choices.map(({ id, name, method, image, autoVerify }, index) => (
            <Radio.Card key={id} value={id} px="sm" py={8} radius="md">
              <Group gap="sm" wrap="nowrap">
                <Radio.Indicator />
                {image && <Picture image={image} size={64} ratio={2} fit="contain" />}
                <div>
                  <Text fw={600}>{name}</Text>
                  <Caption>Diverifikasi dalam {verifiesItself({ method, autoVerify }) ? 1 : 24} jam</Caption>
                </div>
                {index === 0 && !question && (
                  <Badge color="green" ml="auto">
                    Direkomendasikan
                  </Badge>
                )}
              </Group>
            </Radio.Card>
          ))}
        </Stack>
      </Radio.Group>
      <Group justify="flex-end" gap="xs" mt="sm">
        {children}
        {onCancel && (
          <Button variant="default" disabled={busy} onClick={onCancel}>
            Batal
          </Button>
        )}
        <Button loading={busy} onClick={() => (chosen ? onPick(chosen) : setTried(true))}>
          {confirmLabel}
        </Button>
      </Group>
    </Section>
  );
}
