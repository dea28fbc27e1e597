/** In a grid of fields, moves the focus up or down its column, past any row that has none. */
function focusNeighbour(grid: Element, field: Element, by: number): void {
  const column = field.closest('td')?.cellIndex ?? -1
  const fields = [...grid.querySelectorAll('tr')].flatMap(
    (row) => row.cells[column]?.querySelector<HTMLElement>('input, select') ?? [],
  )
  const next = fields[fields.findIndex((each) => each === field) + by]
  next?.focus()
  if (next instanceof HTMLInputElement) next.select()
}

/** As in a spreadsheet, Enter and the arrows change row. A menu keeps its own arrows. */
export function onColumnKey(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event
  const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[key]
  const isField =
    target instanceof HTMLInputElement || (target instanceof HTMLSelectElement && key === 'Enter')
  if (!by || !isField || !target.closest('td') || !(currentTarget instanceof Element)) return
  focusNeighbour(currentTarget.closest('table') ?? currentTarget, target, by)
  event.preventDefault()
}
