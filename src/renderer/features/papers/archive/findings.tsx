import { Button, Group, Table, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Fragment, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { holderPath, withQuery } from '@/renderer/lib/paths';
import { DataTable } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { usePagedRows } from '@/renderer/ui/pager';
import { ButtonLink, Caption, TextLink } from '@/renderer/ui/presets';
import { PromptDialog } from '@/renderer/ui/prompt-dialog';
import {
  CHECK_NAMES,
  findingsAbout,
  holderKey,
  holderName,
  isOpen,
  MAX_EXPLANATION,
  type Finding,
  type KnownHolder,
} from '@/shared/domain/books/findings';
import { formatDate } from '@/shared/domain/dates';
import { FROM_DISK, useArchiveChange, useArchiveKey, useOrdersRead, useSchool } from './use-archive';

const PAGE_SIZE = 25;
const NAMED = 6;
const PAGES = { matching: '/pencocokan', budget: '/anggaran', assets: '/aset' };

/** A purchase that is not yet paid has no year, and nothing is asked about it. */
export function useFindings(year: number | null): UseQueryResult<Finding[]> {
  const scope = useSchool();
  const asked = `${scope.school} ${year}`;
  return useQuery({
    queryKey: useArchiveKey('findings', useOrdersRead().readAt, asked),
    queryFn: () => (year === null ? [] : invoke('audit.findings', { ...scope, year })),
    placeholderData: (earlier, query) => (query?.queryKey.at(-1) === asked ? earlier : undefined),
    ...FROM_DISK,
  });
}

function ExplainDialog({
  finding: { key, question, explanation },
  onClose,
}: {
  finding: Finding;
  onClose: () => void;
}): ReactNode {
  const save = useArchiveChange((scope, text: string) =>
    invoke('audit.explain', { ...scope, key, question, text }),
  );
  return (
    <PromptDialog
      disableIcon
      title="Penjelasan sekolah"
      subtitle={question}
      inputs={{
        text: {
          type: 'text',
          label: 'Penjelasan',
          isRequired: !explanation,
          maxLength: MAX_EXPLANATION,
          initial: explanation?.text,
        },
      }}
      footerText={`Ikut dijilid dalam SPJ.${explanation ? ' Kosongkan untuk menariknya.' : ''}`}
      positiveButtonText="Simpan"
      negativeButtonText="Batal"
      // The failure has been shown, and the dialog keeps what was typed.
      onSubmit={({ text }) => save.mutateAsync(text ?? '').then(onClose, () => undefined)}
      onClose={onClose}
    />
  );
}

function FindingRow({ finding, onExplain }: { finding: Finding; onExplain: () => void }): ReactNode {
  const { check, about, question, mend, month, explanation } = finding;
  const { pathname } = useLocation();
  const to =
    typeof mend.at === 'string'
      ? withQuery(PAGES[mend.at], { tahun: month.slice(0, 4) })
      : holderPath(mend.at);
  const which = `${CHECK_NAMES[check]}, ${about.slice(0, 1).map(holderName).join()}`;
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td pl={0} style={{ overflowWrap: 'anywhere' }}>
        <Text size="xs">
          <b>{CHECK_NAMES[check]}</b>
          {about.slice(0, NAMED).map((holder) => (
            <Fragment key={holderKey(holder)}>
              {' · '}
              <TextLink to={holderPath(holder)} inherit underline="always">
                {holderName(holder)}
              </TextLink>
            </Fragment>
          ))}
          {about.length > NAMED && ` dan ${about.length - NAMED} lainnya`}
        </Text>
        {question}
        {explanation && (
          <Caption style={{ whiteSpace: 'pre-line' }}>
            {isOpen(finding) ? 'Isinya berubah sejak dijelaskan pada' : 'Dijelaskan pada'}{' '}
            {formatDate(explanation.at)}: {explanation.text}
          </Caption>
        )}
      </Table.Td>
      <Table.Td pr={0} w={1} style={{ verticalAlign: 'middle' }}>
        <Group gap={6} wrap="nowrap" justify="end">
          {isOpen(finding) && !to.startsWith(`${pathname}?`) && (
            <ButtonLink size="compact-sm" variant="light" to={to} aria-label={`${mend.label}: ${which}`}>
              {mend.label}
            </ButtonLink>
          )}
          <Button
            size="compact-sm"
            variant="default"
            aria-label={`${isOpen(finding) ? 'Jelaskan' : 'Ubah penjelasan'}: ${which}`}
            onClick={onExplain}
          >
            {isOpen(finding) ? 'Jelaskan' : 'Ubah'}
          </Button>
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}

export function FindingsTable({ findings }: { findings: readonly Finding[] }): ReactNode {
  const { rows, pager } = usePagedRows(findings, PAGE_SIZE);
  const [explaining, setExplaining] = useState<Finding | null>(null);
  return (
    <>
      <DataTable verticalSpacing={6}>
        {rows.map((finding) => (
          <FindingRow key={finding.key} finding={finding} onExplain={() => setExplaining(finding)} />
        ))}
      </DataTable>
      {pager}
      {explaining && <ExplainDialog finding={explaining} onClose={() => setExplaining(null)} />}
    </>
  );
}

/** What is asked about one voucher or purchase. It shows nothing when nothing is. */
export function HolderFindings({ holder, year }: { holder: KnownHolder; year: number }): ReactNode {
  const findings = findingsAbout(useFindings(year).data ?? [], holder);
  if (findings.length === 0) return null;
  return (
    <Section title="Temuan">
      <FindingsTable findings={findings} />
    </Section>
  );
}
