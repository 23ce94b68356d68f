import { Button, Group, Stack, Stepper } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { z } from 'zod';
import { invoke } from '@/renderer/lib/bridge';
import { problemsIn, toFormPaths } from '@/renderer/lib/field-errors';
import { useActiveId, useDialect } from '@/renderer/lib/session';
import { useMerchantId, useOwnShop } from '@/renderer/lib/use-own-shop';
import { showFirstError } from '@/renderer/ui/form-errors';
import { PageHeader, Section, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { showError } from '@/renderer/ui/toast';
import { UploadBar } from '@/renderer/ui/upload-bar';
import { useDraft } from '@/renderer/ui/use-draft';
import { useWrite } from '@/renderer/ui/use-write';
import { locatedShopDetails, shopDetails } from '@/shared/api/my-shop';
import { isShopless } from '@/shared/api/profile';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import { nibProblem, suggestDomain } from '@/shared/domain/selling/shop-rules';
import { takenNames } from './name-fields';
import { partOf, SHOP_PARTS } from './shop-fields';
import { RENAMED, shopValues, valuesOf, type ShopValues } from './shop-values';

const LAST_STEP = SHOP_PARTS.length - 1;
export const progress = z.object({ step: z.int().min(0).max(LAST_STEP), values: shopValues });
type Progress = z.infer<typeof progress>;

function Steps({
  initial,
  keep,
}: {
  initial: Progress;
  keep: (progress: Progress | null) => void;
}): ReactNode {
  const accountId = useActiveId();
  const merchantId = useMerchantId();
  const navigate = useNavigate();
  const register = useWrite('myShop.register', {
    success: 'Toko terdaftar. Sekarang tambahkan produk pertama Anda.',
  });
  const rules = useDialect().needsCoordinates ? locatedShopDetails : shopDetails;
  const [step, setStep] = useState(initial.step);
  const form = useForm<ShopValues>({
    initialValues: initial.values,
    onValuesChange: (values) => keep({ step, values }),
  });

  function goTo(next: number): void {
    setStep(next);
    keep({ step: next, values: form.getValues() });
  }

  /** Goes back to the first step that has one. False when there is none to show. */
  function showProblems(problems: Record<string, string>): boolean {
    const steps = Object.keys(problems).map(partOf);
    form.setErrors(problems);
    if (steps.length === 0 || steps.includes(-1)) return false;
    goTo(Math.min(...steps));
    showFirstError();
    return true;
  }

  const submit = form.onSubmit(async (values) => {
    const nib = nibProblem(values.sellerType, values.documents.siup.no);
    const problems = { ...problemsIn(rules, values), ...(nib && { 'documents.siup.no': nib }) };
    const soFar = Object.entries(problems).filter(([path]) => partOf(path) <= step);
    if (showProblems(Object.fromEntries(soFar))) return;
    if (step === 0 && showProblems(await takenNames(accountId, values))) return;
    if (step < LAST_STEP) {
      goTo(step + 1);
      return;
    }
    const { outcome } = await register.run(
      { ...(values as z.input<typeof shopDetails>), merchantId },
      { onInvalid: (fields) => showProblems(toFormPaths(fields, RENAMED)) },
    );
    if (outcome !== 'done') return;
    keep(null);
    await invoke('accounts.refresh', { accountId }).catch(showError);
    await navigate('/produk-saya');
  });

  const part = SHOP_PARTS[step];
  return (
    <StackedForm onSubmit={submit} noValidate gap="md">
      <Stepper
        active={step}
        onStepClick={goTo}
        allowNextStepsSelect={false}
        size="xs"
        iconSize={24}
        wrap={false}
      >
        {SHOP_PARTS.map(({ title }) => (
          <Stepper.Step key={title} label={title} />
        ))}
      </Stepper>
      {part && (
        <Section title={part.title}>
          <part.Fields form={form} />
        </Section>
      )}
      <UploadBar percent={register.uploaded} />
      <Group justify="flex-end" gap="xs">
        {step > 0 && (
          <Button variant="default" disabled={form.submitting} onClick={() => goTo(step - 1)}>
            Kembali
          </Button>
        )}
        <Button type="submit" loading={form.submitting}>
          {step < LAST_STEP ? 'Lanjutkan' : 'Daftarkan toko'}
        </Button>
      </Group>
    </StackedForm>
  );
}

function Registration({ shop }: { shop: OwnShop | null }): ReactNode {
  const draft = useDraft('registration.v1', progress);
  // Judged once: the form must outlive the moment its own success makes the shop registered.
  const [wasRegistered] = useState(shop?.isRegistered);
  if (wasRegistered) return <Navigate to="/profil-toko" replace />;
  const known = valuesOf(shop);
  const values = { ...known, slug: known.slug || suggestDomain(known.name) };
  return (
    <Loaded query={draft.saved}>
      {(saved) => <Steps initial={saved ?? { step: 0, values }} keep={draft.save} />}
    </Loaded>
  );
}

export function RegistrationPage(): ReactNode {
  const shop = useOwnShop();
  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Daftarkan toko"
        subtitle="Isian tersimpan sendiri di komputer ini, jadi boleh dilanjutkan lain waktu."
      />
      {isShopless(useMerchantId()) ? (
        <Registration shop={null} />
      ) : (
        <Loaded query={shop}>{(found) => <Registration shop={found} />}</Loaded>
      )}
    </Stack>
  );
}
