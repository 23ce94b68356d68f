import 'dayjs/locale/id';
import { DateInput, type DateInputProps } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { dayOf, parseTypedDay, type Day } from '@/shared/domain/dates';
import { serverNow } from '../lib/session';

interface DayInputProps extends Omit<DateInputProps, 'value' | 'onChange'> {
  value?: Day | null;
  /** It may be left empty. */
  optional?: boolean;
  onChange: (day: Day | null) => void;
}

/** A date, typed day first or picked. Text that is no date clears the value instead of keeping the old one. */
export function DayInput({ onChange, error, optional, ...props }: DayInputProps): ReactNode {
  const [unreadable, setUnreadable] = useState(false);
  return (
    <DateInput
      locale="id"
      valueFormat="DD-MM-YYYY"
      placeholder="hh-bb-tttt"
      defaultDate={props.value ?? dayOf(serverNow())}
      dateParser={parseTypedDay}
      leftSection={<IconCalendar size={16} />}
      ariaLabels={{ previousMonth: 'Bulan sebelumnya', nextMonth: 'Bulan berikutnya' }}
      {...props}
      error={unreadable ? 'Tulis tanggal seperti 31-12-2026' : error}
      onChange={(day) => {
        setUnreadable(false);
        onChange(day);
      }}
      onBlur={(event) => {
        props.onBlur?.(event);
        if (parseTypedDay(event.currentTarget.value) !== null) return;
        setUnreadable(!optional || event.currentTarget.value.trim() !== '');
        onChange(null);
      }}
    />
  );
}
