import { Badge, Button, Group, Modal, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { DataTable } from '@/renderer/ui/data-table';
import { LockedNote } from '@/renderer/ui/locked-note';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { Notice, TextList } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { useTask } from '@/renderer/ui/use-task';
import { VERDICTS, withProposals, type Diagnosis, type Finding } from '@/shared/bridge/diagnosis';
import type { ServerView } from '@/shared/bridge/state';
import { tally } from '@/shared/domain/text';
import { saveDocument } from '../../papers/documents/save-document';
import { saveServer } from './save-server';

const COLORS: Record<Finding['verdict'], string> = {
  ok: 'green',
  differs: 'orange',
  absent: 'yellow',
  failed: 'red',
  skipped: 'gray',
};

function Summary({ findings }: { findings: Finding[] }): ReactNode {
  const has = (...verdicts: Finding['verdict'][]): boolean =>
    findings.some(({ verdict }) => verdicts.includes(verdict));
  const [color, title] = has('failed')
    ? ['red', 'Ada yang gagal']
    : has('differs', 'absent')
      ? ['orange', 'Server dapat dipakai, dengan beberapa perbedaan']
      : ['green', 'Semua yang diuji berfungsi'];
  return (
    <Notice color={color} title={title} role="status">
      {tally(
        findings.map(({ verdict }) => verdict),
        VERDICTS,
      )}
      . Uji ini hanya membaca, dan laporannya tidak memuat data pribadi.
    </Notice>
  );
}

interface ProposalsProps {
  server: ServerView;
  findings: Finding[];
  onSaved: () => void;
}

function Proposals({ server, findings, onSaved }: ProposalsProps): ReactNode {
  const { policy } = useAppState();
  const isLocked = (key: string): boolean =>
    policy !== null && (policy.lockServers || (!server.removable && policy.keys.includes(key)));
  const proposing = findings.filter(({ proposal }) => proposal !== undefined);
  const allowed = proposing.filter(({ proposal = {} }) => !Object.keys(proposal).some(isLocked));
  if (proposing.length === 0) return null;
  return (
    <Notice mt="xs" title="Pengaturan yang berhasil dicoba" role="note">
      <TextList items={[...new Set(proposing.map(({ says }) => says))]} />
      {allowed.length < proposing.length && <LockedNote />}
      {allowed.length > 0 && (
        <Button
          size="xs"
          mt="xs"
          onClick={() => void saveServer(withProposals(server.settings, allowed)).then(onSaved, showError)}
        >
          Pakai pengaturan ini
        </Button>
      )}
    </Notice>
  );
}

export function ConnectionTestButton({ server }: { server: ServerView }): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const [result, setResult] = useState<Diagnosis | null>(null);
  const title = `Uji koneksi: ${server.name}`;
  const run = async (): Promise<void> =>
    setResult(await task.run((taskId) => invoke('servers.test', { serverId: server.id, accountId, taskId })));
  return (
    <>
      <Button variant="default" size="xs" onClick={() => void run()}>
        Uji koneksi
      </Button>
      <TaskDialog title={title} task={task} />
      {result && (
        <Modal opened size={820} title={title} onClose={() => setResult(null)}>
          <Summary findings={result.findings} />
          <Proposals server={server} findings={result.findings} onSaved={() => setResult(null)} />
          <Table.ScrollContainer
            minWidth={500}
            maxHeight={result.findings.some(({ proposal }) => proposal) ? 290 : 420}
            type="native"
            tabIndex={0}
            my="sm"
          >
            <DataTable verticalSpacing={4}>
              {result.findings.map(({ title: subject, verdict, says }) => (
                <Table.Tr key={subject}>
                  <Table.Th scope="row" fw={500} w={230}>
                    {subject}
                  </Table.Th>
                  <Table.Td w={130}>
                    <Badge color={COLORS[verdict]}>{VERDICTS[verdict]}</Badge>
                  </Table.Td>
                  <Table.Td>
                    <Text>{says}</Text>
                  </Table.Td>
                </Table.Tr>
              ))}
            </DataTable>
          </Table.ScrollContainer>
          <Group justify="flex-end">
            <Button onClick={() => void saveDocument(accountId, result.handle).catch(showError)}>
              Simpan laporan
            </Button>
          </Group>
        </Modal>
      )}
    </>
  );
}
