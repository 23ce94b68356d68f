export type Mutex = <Value>(work: () => Value | Promise<Value>) => Promise<Value>;

/** Runs each piece of work once the one before it has ended, however that went. */
export function mutex(): Mutex {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}

/** Starts the work, or joins the run that is already under way for its key. */
export function sharedRuns<Value = void>(): (key: string, work: () => Promise<Value>) => Promise<Value> {
  const underWay = new Map<string, Promise<Value>>();
  return (key, work) => {
    const run = underWay.get(key) ?? work().finally(() => underWay.delete(key));
    underWay.set(key, run);
    return run;
  };
}
