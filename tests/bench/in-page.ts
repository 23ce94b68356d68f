// What runs inside the window, or inside main. Each function is sent as text, so it uses nothing from this file.

/** Gives the page `whenShown`, which answers the time just after the frame in which every selector has a match. */
export function installStopwatch(awaitedAtLaunch: string[]) {
  globalThis.whenShown = (selectors: string[], isReady = () => true, limitMs = 30_000) =>
    new Promise((resolve, reject) => {
      const lacking = () => selectors.filter((selector) => !document.querySelector(selector));
      const timer = setTimeout(
        () => reject(new Error(`${location.href} never showed ${lacking()}`)),
        limitMs,
      );
      const observer = new MutationObserver(look);
      function look() {
        if (!isReady() || lacking().length > 0) return;
        observer.disconnect();
        clearTimeout(timer);
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' }),
        );
      }
      observer.observe(document, { childList: true, subtree: true });
      look();
    });
  globalThis.launched = globalThis.whenShown(awaitedAtLaunch);
}

/** Goes to a screen as a click on its link does, and answers how long its content took to be drawn. */
export async function openScreen(route: string, content: string[]) {
  // The shell gives each screen an element of its own.
  const left = document.querySelector('main > div');
  const link = document.querySelector(`nav a[href="${route}"]`);
  const started = performance.now();
  if (link) link.click();
  else {
    history.pushState(null, '', route);
    dispatchEvent(new PopStateEvent('popstate'));
  }
  await globalThis.whenShown(content, () => !left.isConnected);
  return performance.now() - started;
}

/** Drops the answers that the window holds for screens that are not open. */
export function forgetAnswers() {
  const root = document.getElementById('root');
  const app = root[Object.keys(root).find((key) => key.startsWith('__reactContainer'))].stateNode.current;
  const clientIn = (fiber) =>
    fiber && (fiber.memoizedProps?.client ?? clientIn(fiber.child) ?? clientIn(fiber.sibling));
  clientIn(app).removeQueries({ type: 'inactive' });
}

/** Makes every answer that the window holds this much older. */
export function passTime(milliseconds: number) {
  const { now } = Date;
  Date.now = () => now() + milliseconds;
}

export async function clickButton(label: string) {
  const find = () =>
    [...document.querySelectorAll('main button')].find((button) => button.textContent.startsWith(label));
  await globalThis.whenShown([], find);
  find().click();
}

/** Starts a timer that notes how late it ever runs. `longestStall()` answers that, and starts again. */
export function watchStalls() {
  let [last, longest] = [performance.now(), 0];
  const note = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  setInterval(note, 4);
  globalThis.longestStall = () => {
    note();
    const stall = longest;
    longest = 0;
    return stall;
  };
}
