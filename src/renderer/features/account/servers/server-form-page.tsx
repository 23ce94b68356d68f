import { Accordion, Button, Checkbox, Group, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useForm, type FormErrors } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { problemsIn } from '@/renderer/lib/field-errors';
import { optionsOf } from '@/renderer/lib/options';
import { useAppState } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { showFirstError } from '@/renderer/ui/form-errors';
import { PageHeader, Section, StackedForm } from '@/renderer/ui/layout';
import { LockedNote } from '@/renderer/ui/locked-note';
import { ButtonLink } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import {
  DEFAULT_SERVER_SETTINGS,
  FRONT_ENDS,
  serverSettings,
  type ServerSettings,
} from '@/shared/bridge/server-settings';
import type { ServerView } from '@/shared/bridge/state';
import { isPlainLan, normaliseServerUrl } from '@/shared/domain/account/server-url';
import { DOCUMENT_KINDS, DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { ChooseOperator } from './choose-operator';
import { openServer, saveServer } from './save-server';
import { settingsOf, valuesOf, type Values } from './server-values';

const FLOWS = {
  v1: 'Versi 1: kode langsung ke server',
  v2: 'Versi 2: kode ditukar dahulu',
  sso: 'Masuk tunggal (SSO)',
  ministry: 'Lewat Kemendikbud',
};
const SIGN_INS = { cookie: 'Cookie, seperti situs web', token: 'Token, untuk aplikasi pihak ketiga' };
const SELLER_ROUTES = { apiv1: '/apiv1', reference: '/seller' };

function ServerForm({ server }: { server: ServerView | null }): ReactNode {
  const { servers, policy } = useAppState();
  const isFrozen = policy?.lockServers === true;
  // A policy's keys are about its own server, which is the one that cannot be removed.
  const lockedKeys = server?.removable === false ? (policy?.keys ?? []) : [];
  // Read-only rather than disabled, so that a technician can still read and copy the value.
  const lockOf = (name: string): { readOnly: true; variant: 'filled'; description?: ReactNode } | null =>
    isFrozen || lockedKeys.includes(name)
      ? { readOnly: true, variant: 'filled', ...(!isFrozen && { description: <LockedNote /> }) }
      : null;
  const navigate = useNavigate();
  const form = useForm<Values>({
    initialValues: valuesOf(server?.settings ?? DEFAULT_SERVER_SETTINGS),
    validate: (values) => problemsIn(serverSettings, settingsOf(values)),
  });
  const { identityFlow, taxPercent, backendUrl } = form.values;
  const usesLan = Object.values(form.values).some((value) => typeof value === 'string' && isPlainLan(value));

  const [unfolded, setUnfolded] = useState<string[]>([]);

  async function save(values: Values): Promise<void> {
    const settings = serverSettings.parse(settingsOf(values));
    if (!server && servers.some((known) => known.settings.backendUrl === settings.backendUrl)) {
      form.setFieldError('backendUrl', 'Server ini sudah ada di daftar.');
      return;
    }
    await saveServer(settings);
    await navigate(server ? '/pengaturan' : '/masuk');
    if (!server) await openServer(settings);
  }

  function showErrors(errors: FormErrors): void {
    // A field that is folded away could not be mended.
    if (Object.keys(errors).some((name) => !['backendUrl', 'serverName'].includes(name)))
      setUnfolded((open) => [...new Set([...open, 'technical'])]);
    showFirstError();
  }

  const text = (
    name: keyof ServerSettings,
    label: string,
    description?: string,
    placeholder?: string,
  ): ReactNode => (
    <TextInput
      key={name}
      label={label}
      description={description}
      placeholder={placeholder}
      autoComplete="off"
      {...form.getInputProps(name)}
      {...lockOf(name)}
    />
  );
  const choice = (name: keyof ServerSettings, label: string, labels: Record<string, string>): ReactNode => (
    <Select label={label} data={optionsOf(labels)} {...form.getInputProps(name)} {...lockOf(name)} />
  );
  const tick = (name: keyof ServerSettings, label: string, description: string): ReactNode => (
    <Checkbox
      label={label}
      description={description}
      {...form.getInputProps(name, { type: 'checkbox' })}
      {...lockOf(name)}
    />
  );
  const own = normaliseServerUrl(String(backendUrl)) ?? 'https://…';

  return (
    <StackedForm
      onSubmit={form.onSubmit((values) => save(values).catch(showError), showErrors)}
      noValidate
      gap="md"
    >
      {!server && <ChooseOperator />}
      <Section title={server ? 'Alamat' : 'Operator lain, atau server ruang pelatihan'}>
        <SimpleGrid cols={2} verticalSpacing="sm">
          <TextInput
            label="Alamat server"
            withAsterisk
            placeholder="https://api.contoh.id"
            description={
              isFrozen
                ? undefined
                : server
                  ? 'Untuk alamat lain, tambahkan server baru.'
                  : 'Diberikan oleh mitra SIPLah atau teknisi Anda.'
            }
            readOnly={server !== null}
            {...form.getInputProps('backendUrl')}
            {...lockOf('backendUrl')}
          />
          {text('serverName', 'Nama', undefined, 'Sama dengan alamatnya')}
        </SimpleGrid>
        {usesLan && (
          <Stack mt="sm">
            {tick(
              'allowLanHttp',
              'Izinkan http:// di jaringan lokal',
              'Hanya untuk ruang pelatihan. Siapa pun di jaringan itu dapat membaca sandi dan data yang dikirim.',
            )}
          </Stack>
        )}
      </Section>
      <Accordion variant="contained" multiple value={unfolded} onChange={setUnfolded} transitionDuration={0}>
        <Accordion.Item value="technical">
          <Accordion.Control>Pengaturan teknis</Accordion.Control>
          <Accordion.Panel>
            <Stack>
              <Section title="Situs dan berkas">
                <SimpleGrid cols={2} verticalSpacing="sm">
                  {text(
                    'frontendOrigin',
                    'Alamat situs mitra',
                    'Situs untuk sekolah, yang dikenal server ini.',
                    own,
                  )}
                  {text(
                    'sellerOrigin',
                    'Alamat situs mitra untuk penjual',
                    'Jika berbeda dari situs untuk sekolah.',
                  )}
                  {text('staticBaseUrl', 'Alamat gambar dan berkas', undefined, `${own}/static`)}
                  {text('staticAliasUrl', 'Alamat lain untuk berkas yang sama')}
                </SimpleGrid>
              </Section>
              <Section title="Masuk">
                <SimpleGrid cols={2} verticalSpacing="sm">
                  {text('identityUrl', 'Halaman masuk Dapodik')}
                  {choice('identityFlow', 'Cara masuk sekolah', FLOWS)}
                  {(identityFlow === 'v2' || identityFlow === 'sso' || form.errors.exchangeUrl) &&
                    text('exchangeUrl', 'Alamat penukar kode')}
                  {choice('signIn', 'Sesi', SIGN_INS)}
                </SimpleGrid>
              </Section>
              <Section title="Belanja">
                <SimpleGrid cols={2} verticalSpacing="sm">
                  {text('mappingUrl', 'Halaman pemetaan RKAS', undefined, 'Keranjang di situs mitra')}
                  {choice('sellerRoutes', 'Rute penjual', SELLER_ROUTES)}
                  <CountInput
                    label="Tarif PPN (%)"
                    description="Untuk harga di katalog. Keranjang dan pesanan memakai angka dari server."
                    {...form.getInputProps('taxPercent')}
                    value={String(taxPercent)}
                    {...lockOf('taxPercent')}
                  />
                  <Stack gap="xs">
                    {tick('production', 'Server produksi', 'Jika tidak, namanya diberi tanda “Uji”.')}
                    {tick(
                      'taxpayer',
                      'Mitra memungut PPN',
                      'Jika tidak, katalog menampilkan harga tanpa PPN.',
                    )}
                    {tick(
                      'hideCustomFundings',
                      'Sembunyikan sumber dana tambahan',
                      'Yaitu yang bukan dari kementerian.',
                    )}
                  </Stack>
                </SimpleGrid>
              </Section>
              <Section title="Situs lain milik mitra">
                <SimpleGrid cols={3}>
                  {Object.entries(FRONT_ENDS).map(([site, label]) =>
                    text(site as keyof ServerSettings, label),
                  )}
                </SimpleGrid>
              </Section>
            </Stack>
          </Accordion.Panel>
        </Accordion.Item>
        <Accordion.Item value="names">
          <Accordion.Control>Nama dokumen di server</Accordion.Control>
          <Accordion.Panel>
            <SimpleGrid cols={3} verticalSpacing="xs">
              {DOCUMENT_KINDS.map((kind) => (
                <TextInput
                  key={kind}
                  label={DOCUMENTS[kind].title}
                  placeholder={DOCUMENTS[kind].wireName}
                  maxLength={100}
                  {...form.getInputProps(`documentNames.${kind}`)}
                  {...lockOf('documentNames')}
                />
              ))}
            </SimpleGrid>
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
      {!isFrozen && (
        <Group justify="flex-end" gap="xs">
          <ButtonLink to="/pengaturan" variant="default">
            Batal
          </ButtonLink>
          <Button type="submit" loading={form.submitting}>
            Simpan server
          </Button>
        </Group>
      )}
    </StackedForm>
  );
}

export function ServerFormPage(): ReactNode {
  const { serverId } = useParams();
  const { servers, policy } = useAppState();
  const server = servers.find(({ id, embedded }) => id === serverId && !embedded) ?? null;
  if (!server && (serverId !== 'baru' || policy?.lockServers)) return <Navigate to="/pengaturan" replace />;
  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title={server ? `Server ${server.name}` : 'Tambah server'}
        subtitle={policy?.lockServers && <LockedNote />}
        parent={{ to: '/pengaturan', label: 'Pengaturan' }}
      />
      <ServerForm server={server} />
    </Stack>
  );
}
