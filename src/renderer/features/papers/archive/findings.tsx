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
  foldAlike,
  holderName,
  isOpen,
  MAX_EXPLANATION,
  type Alike,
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

function ExplainDialog({ alike, onClose }: { alike: Alike; onClose: () => void }): ReactNode {
  const [{ question, explanation }] = alike;
  const save = useArchiveChange((scope, text: string) =>
    invoke('audit.explain', { ...scope, keys: alike.map(({ key }) => key), question, text }),
  );
  return (
    <PromptDialog
      disableIcon
      title={alike.length > 1 ? `Penjelasan untuk ${alike.length} temuan` : 'Penjelasan sekolah'}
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

interface RowProps {
  alike: Alike;
  /** It is one of those that the row above sums up. */
  isUnfolded?: boolean;
  onExplain: (alike: Alike) => void;
}

function FindingRow({ alike, isUnfolded = false, onExplain }: RowProps): ReactNode {
  const [finding] = alike;
  const { check, question, mend, month, explanation } = finding;
  const about = alike.flatMap((each) => each.about);
  const isMany = alike.length > 1;
  const [showsEach, setShowsEach] = useState(false);
  const { pathname } = useLocation();
  const to =
    typeof mend.at === 'string'
      ? withQuery(PAGES[mend.at], { tahun: month.slice(0, 4) })
      : holderPath(mend.at);
  const which = `${CHECK_NAMES[check]}, ${about.slice(0, 1).map(holderName).join()}`;
  const all = isMany ? ' semua' : '';
  return (
    <>
      <Table.Tr style={{ verticalAlign: 'top' }}>
        <Table.Td pl={isUnfolded ? 'lg' : 0} style={{ overflowWrap: 'anywhere' }}>
          <Text size="xs">
            <b>{CHECK_NAMES[check]}</b>
            {about.slice(0, NAMED).map((holder, index) => (
              <Fragment key={index}>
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
            {isMany && (
              <Button
                size="compact-sm"
                variant="light"
                aria-expanded={showsEach}
                onClick={() => setShowsEach(!showsEach)}
              >
                {showsEach ? 'Ringkas' : 'Lihat'} {alike.length} temuan
              </Button>
            )}
            {!isMany && isOpen(finding) && !to.startsWith(`${pathname}?`) && (
              <ButtonLink size="compact-sm" variant="light" to={to} aria-label={`${mend.label}: ${which}`}>
                {mend.label}
              </ButtonLink>
            )}
            <Button
              size="compact-sm"
              variant="default"
              aria-label={`${isOpen(finding) ? 'Jelaskan' : 'Ubah penjelasan'}${all}: ${which}`}
              onClick={() => onExplain(alike)}
            >
              {isOpen(finding) ? 'Jelaskan' : 'Ubah'}
              {all}
            </Button>
          </Group>
        </Table.Td>
      </Table.Tr>
      {isMany &&
        showsEach &&
        alike.map((each) => <FindingRow key={each.key} alike={[each]} isUnfolded onExplain={onExplain} />)}
    </>
  );
}

/** A row of many stays unfolded while its findings are settled one by one. */
const rowKey = ([{ key, check, question, explanation }, another]: Alike): string =>
  another ? JSON.stringify([check, question, explanation?.question, explanation?.text]) : key;

export function FindingsTable({ findings }: { findings: readonly Finding[] }): ReactNode {
  const { rows, pager } = usePagedRows(foldAlike(findings), PAGE_SIZE);
  const [explaining, setExplaining] = useState<Alike | null>(null);
  return (
    <>
      <DataTable verticalSpacing={6}>
        {rows.map((alike) => (
          <FindingRow key={rowKey(alike)} alike={alike} onExplain={setExplaining} />
        ))}
      </DataTable>
      {pager}
      {explaining && <ExplainDialog alike={explaining} onClose={() => setExplaining(null)} />}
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
