import { Radio, Select, Stack, Text, Textarea, TextInput, ThemeIcon } from '@mantine/core';
import { useForm, type GetInputPropsReturnType } from '@mantine/form';
import { IconForms } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HeldFile } from '@/shared/bridge/data';
import { parseRupiah } from '@/shared/domain/money';
import { placeErrors } from '../lib/field-errors';
import { CountInput } from './count-input';
import { DayInput } from './day-input';
import { DialogButtons } from './dialog-buttons';
import { FileField } from './file-field';
import { MoneyInput } from './money-input';
import { BusyModal, Caption } from './presets';

export const EMPTY_FIELD = 'Isian tidak boleh dikosongi';

interface PromptValueTypes {
  text: string;
  radio: string;
  select: string;
  date: string;
  number: number;
  currency: number;
  file: HeldFile;
}

export interface PromptInput {
  type: keyof PromptValueTypes;
  label: string;
  description?: string;
  placeholder?: string;
  isRequired?: boolean;
  disabled?: boolean;
  align?: 'left' | 'right';
  initial?: string | number | null;
  /** The options of a radio or select. */
  source?: readonly { text: string; value: string }[];
  /** For text: shows a counter, and past 100 a box of several lines. */
  maxLength?: number;
}

/** The most common input: text that must be filled in. */
export function textInput(
  label: string,
  maxLength: number,
  initial?: string | null,
): PromptInput & { type: 'text'; isRequired: true } {
  return { type: 'text', label, isRequired: true, maxLength, initial };
}

type PromptValues<Inputs extends Record<string, PromptInput>> = {
  [Name in keyof Inputs]:
    PromptValueTypes[Inputs[Name]['type']] | (Inputs[Name]['isRequired'] extends true ? never : null);
};

interface PromptDialogProps<Inputs extends Record<string, PromptInput>> {
  title: string;
  subtitle?: ReactNode;
  icon?: ReactNode;
  /** Shows the icon large, above the subtitle. */
  iconAsHeader?: boolean;
  disableIcon?: boolean;
  inputs: Inputs;
  positiveButtonText?: string;
  negativeButtonText?: string;
  footerText?: string;
  danger?: boolean;
  /** The dialog keeps what was typed until its owner closes it. `showErrors` takes the backend's field errors. */
  onSubmit: (
    values: PromptValues<Inputs>,
    showErrors: (fields: Record<string, string>) => boolean,
  ) => Promise<unknown>;
  onClose: () => void;
}

type Typed = string | HeldFile | null;

function readValue({ type, isRequired }: PromptInput, typed: Typed): { value: unknown } | { error: string } {
  const value = typeof typed === 'string' ? typed.trim() || null : typed;
  if (value === null) return isRequired ? { error: EMPTY_FIELD } : { value };
  if (typeof value !== 'string') return { value };
  if (type === 'number') return { value: Number(value) };
  if (type !== 'currency') return { value };
  const parsed = parseRupiah(value);
  if (parsed.ok) return { value: parsed.amount };
  return { error: value.startsWith('-') ? EMPTY_FIELD : parsed.message };
}

function PromptField({ input, field }: { input: PromptInput; field: GetInputPropsReturnType }): ReactNode {
  const { type, label, description, placeholder, disabled, align, source = [], maxLength } = input;
  const common = { label, description, disabled, withAsterisk: input.isRequired, ...field };
  const typedInto = { ...common, placeholder, ...(align && { styles: { input: { textAlign: align } } }) };
  const text = typeof field.value === 'string' ? field.value : '';
  switch (type) {
    case 'radio':
      return (
        <Radio.Group {...common}>
          <Stack gap={8} my={6}>
            {source.map((option) => (
              <Radio key={option.value} value={option.value} label={option.text} />
            ))}
          </Stack>
        </Radio.Group>
      );
    case 'select':
      return <Select {...typedInto} data={source.map(({ text: name, value }) => ({ label: name, value }))} />;
    case 'date':
      return <DayInput {...common} value={text || null} />;
    case 'number':
      return <CountInput {...typedInto} value={text} />;
    case 'currency':
      return <MoneyInput {...typedInto} value={text} />;
    case 'file':
      return <FileField {...common} purpose="proof" value={field.value as HeldFile | null} />;
    case 'text':
      return maxLength !== undefined && maxLength > 100 ? (
        <Textarea {...typedInto} rows={3} maxLength={maxLength} description={`${text.length}/${maxLength}`} />
      ) : (
        <TextInput {...typedInto} maxLength={maxLength} />
      );
  }
}

/** A small form built from a list of inputs. */
export function PromptDialog<const Inputs extends Record<string, PromptInput>>(
  props: PromptDialogProps<Inputs>,
): ReactNode {
  const { inputs, subtitle, iconAsHeader, disableIcon, footerText, onClose } = props;
  const entries = Object.entries<PromptInput>(inputs);
  const form = useForm<Record<string, Typed>>({
    initialValues: Object.fromEntries(
      entries.map(([name, { type, initial }]) => [name, type === 'file' ? null : String(initial ?? '')]),
    ),
  });

  const submit = form.onSubmit(async (typed) => {
    const values: Record<string, unknown> = {};
    const errors: Record<string, string> = {};
    for (const [name, input] of entries) {
      const read = readValue(input, typed[name] ?? null);
      if ('error' in read) errors[name] = read.error;
      else values[name] = read.value;
    }
    form.setErrors(errors);
    if (Object.keys(errors).length > 0) return;
    await props.onSubmit(values as PromptValues<Inputs>, (fields) => placeErrors(fields, form));
  });

  const icon = !disableIcon && (
    <ThemeIcon
      variant="light"
      color={props.danger ? 'red' : undefined}
      size={iconAsHeader ? 56 : 36}
      radius="xl"
    >
      {props.icon ?? <IconForms size={20} />}
    </ThemeIcon>
  );
  return (
    <BusyModal onClose={onClose} title={props.title} busy={form.submitting}>
      <form onSubmit={submit} noValidate>
        <Stack gap="sm">
          <Stack gap="sm" align="center" style={{ flexDirection: iconAsHeader ? 'column' : 'row' }}>
            {icon}
            <Text c="dimmed">{subtitle}</Text>
          </Stack>
          {entries.map(([name, input]) => (
            <PromptField key={name} input={input} field={form.getInputProps(name)} />
          ))}
          {footerText && <Caption>{footerText}</Caption>}
        </Stack>
        <DialogButtons
          confirmLabel={props.positiveButtonText ?? 'Ya'}
          cancelLabel={props.negativeButtonText ?? 'Tidak'}
          danger={props.danger}
          busy={form.submitting}
          onCancel={onClose}
        />
      </form>
    </BusyModal>
  );
}
