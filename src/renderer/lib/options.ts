/** The choices of a select, from the label of each value. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function optionsFrom(rows: readonly { id: string; name: string }[]): ReturnType<typeof optionsOf> {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}
