import { Group, Paper, Stack, Text, Title, type StackProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconChevronLeft } from '@tabler/icons-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { TextLink } from './presets';
import classes from './layout.module.css';

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  badge?: ReactNode;
  parent?: { to: string; label: string };
  children?: ReactNode;
}

export function PageHeader({ title, subtitle, badge, parent, children }: PageHeaderProps): ReactNode {
  return (
    <Group justify="space-between" align="flex-end" mb="md" gap="sm">
      <title>{`${title} · Siplah Desktop`}</title>
      <Stack gap={2} miw={0} flex={1}>
        {parent && (
          <TextLink to={parent.to} className={classes.parent}>
            <IconChevronLeft size={14} aria-hidden />
            {parent.label}
          </TextLink>
        )}
        <Group gap="sm">
          <Title order={1} miw={0}>
            {title}
          </Title>
          {badge}
        </Group>
        {subtitle && <Text c="dimmed">{subtitle}</Text>}
      </Stack>
      {children && <Group gap="xs">{children}</Group>}
    </Group>
  );
}

interface SectionProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Paper component="section" withBorder p="md" aria-labelledby={id}>
      <Group justify="space-between" mb="sm" gap="xs">
        <Title order={2} id={id}>
          {title}
        </Title>
        {aside}
      </Group>
      {children}
    </Paper>
  );
}

type Gap = Pick<StackProps, 'gap'>;

/** A section whose parts stand one below another. */
export function StackedSection({ gap = 'sm', children, ...section }: SectionProps & Gap): ReactNode {
  return (
    <Section {...section}>
      <Stack gap={gap}>{children}</Stack>
    </Section>
  );
}

/** A form whose fields stand one below another. */
export function StackedForm({ gap = 'sm', children, ...form }: ComponentProps<'form'> & Gap): ReactNode {
  return (
    <form {...form}>
      <Stack gap={gap}>{children}</Stack>
    </form>
  );
}

/** True while `Columns` puts its side below. */
export function useOneColumn(): boolean {
  return useMediaQuery('(max-width: 1199px)', false, { getInitialValueInEffect: false });
}

interface ColumnsProps {
  side: ReactNode;
  sticky?: boolean;
  children: ReactNode;
}

/** A main column with a narrower one beside it, or below it in a narrow window. */
export function Columns({ side, sticky, children }: ColumnsProps): ReactNode {
  return (
    <div className={classes.columns}>
      <Stack miw={0}>{children}</Stack>
      <Stack miw={0} className={sticky ? classes.sticky : undefined}>
        {side}
      </Stack>
    </div>
  );
}
