/** In a grid of fields, moves the focus up or down its column. */
function focusNeighbour(field: HTMLInputElement, by: number): void {
  const [cell, row, table] = [field.closest('td'), field.closest('tr'), field.closest('table')]
  const next =
    cell && row && table?.rows[row.rowIndex + by]?.cells[cell.cellIndex]?.querySelector('input')
  next?.focus()
  next?.select()
}

/** As in a spreadsheet, Enter and the arrows change row. */
export function onColumnKey(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key]
  if (!by || !(event.target instanceof HTMLInputElement)) return
  focusNeighbour(event.target, by)
  event.preventDefault()
}
