import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { matchRoutes } from 'react-router';
import type { Desktop } from '../pages/desktop';
import { violations } from './accessibility';
import { root } from './launch';

const RAW_CODE = /\b(undefined|null|NaN|[a-z]+(_[a-z]+)+)\b|\[object|Error|Invalid Date|tidak dapat dimuat/g;
const DIALOG = '[role=dialog]';

/** Read from the source, since the router itself can only be loaded in the window. */
function routerPaths() {
  const source = readFileSync(path.join(root, 'src/renderer/app/router.tsx'), 'utf8');
  return ['', ...[...source.matchAll(/(?:screen\w*\(|path:)\s*'([^']+)'/g)].map(([, each]) => each)];
}

/** Goes from screen to screen, and fails softly on what no screen may have. */
export class Tour {
  private readonly addresses: string[] = [];
  /** Goes into the pictures' names. */
  role = 'visitor';

  constructor(private readonly desktop: Desktop) {}

  /** `shows` is a text that the screen has only with its content. */
  async screen(address: string, shows: string | RegExp, dialogs: (string | RegExp)[] = []) {
    await this.pass(address, shows);
    await this.check(address, 'main');
    for (const button of dialogs) await this.dialog(button);
  }

  /** Opens a screen without checking it. */
  async pass(address: string, shows: string | RegExp) {
    this.addresses.push(address);
    await this.desktop.jumpTo(address);
    await expect.soft(this.desktop.main, address).toContainText(shows);
  }

  async dialog(button: string | RegExp) {
    const { main, dialog, page } = this.desktop;
    const named = { name: button, exact: true };
    await main.getByRole('button', named).or(main.getByRole('link', named)).first().click();
    await expect(dialog).toBeVisible();
    await this.check(`dialog ${String(button)}`, DIALOG);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }

  async check(name: string, within: string) {
    const { page } = this.desktop;
    await expect(page.locator(within).locator('.mantine-Skeleton-root, [data-loading]')).toHaveCount(0);
    const problems = await violations(page, { within, bothThemes: true });
    const { text, overflowing } = await page.evaluate((selector) => {
      const part = [...document.querySelectorAll(selector)].at(-1);
      const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;
      return { text: part.innerText, overflowing: [document.documentElement, part].some(isTooWide) };
    }, within);
    problems.push(...(text.match(RAW_CODE) ?? []), ...(overflowing ? ['wider than the window'] : []));
    expect.soft(problems, `${this.role}: ${name}`).toEqual([]);
    await this.desktop.shot(`tour-${this.role}-${name.replaceAll(/\W+/g, '-').slice(0, 40)}`);
  }

  /** The router's paths that no address so far has led to. */
  unvisited() {
    const routes = routerPaths().map((each) => ({ path: `/${each}` }));
    const visited = this.addresses.map((address) => matchRoutes(routes, address)![0].route);
    return routes.filter((route) => !visited.includes(route)).map((route) => route.path);
  }
}
