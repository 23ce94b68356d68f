import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

interface Audit {
  /** A selector. Of several matches, the last: the dialog on top. */
  within?: string;
  bothThemes?: boolean;
}

/** What axe rates serious or critical, in the window as it is now. */
export async function violations(page: Page, { within = 'html', bothThemes = false }: Audit = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async (audit) => {
      const root = document.documentElement;
      const part = [...document.querySelectorAll(audit.within)].at(-1);
      const run = async (theme, options) => {
        // Half-faded text would be measured as low contrast.
        const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
        await Promise.allSettled(fades.map(({ finished }) => finished));
        const results = await window.axe.run(part, { resultTypes: ['violations'], ...options });
        return results.violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .flatMap(({ id, nodes }) =>
            nodes.map(({ html, any }) => `${id} (${theme}): ${html} ${any[0]?.message ?? ''}`),
          );
      };
      const found = await run('light', {});
      if (!audit.bothThemes) return found;
      // Only the colours differ, and they all hang on this attribute.
      root.dataset.mantineColorScheme = 'dark';
      found.push(...(await run('dark', { runOnly: ['color-contrast', 'link-in-text-block'] })));
      root.dataset.mantineColorScheme = 'light';
      return found;
    },
    { within, bothThemes },
  );
}

/** For a state that only a journey reaches: every-screen.spec.ts checks each screen as it opens. */
export async function expectAccessible(page: Page) {
  expect(await violations(page)).toEqual([]);
}
