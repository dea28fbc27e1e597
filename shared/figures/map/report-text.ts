/** A side's report and its order form as plain text, to be sent in a private chat and filled in there. */
import type { SideReport } from '../../campaign/reports/side-report'
import type { Words } from '../../locales/words'

export function sideReportText(
  { title, past, forces, sightings, regions }: SideReport,
  words: Words,
): string {
  const { t, tell, text } = words
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `• ${line}`)] : []
  const detail = (name: string, items: string[]): string[] =>
    items.length > 0 ? [`  ${t('track.value', { name, value: items.join(', ') })}`] : []
  const forceLines = forces.map(({ name, place, state, units, ways, actions }) =>
    [
      t('report.force', { name, place, state }),
      ...detail(t('forces.units'), units),
      ...detail(t('report.ways'), ways.map(tell)),
      ...detail(t('deed.title'), actions.map(text)),
    ].join('\n'),
  )
  return [
    tell(title),
    ...section(t('report.past'), past.map(tell)),
    ...section(t('report.forces'), forceLines),
    ...section(
      t('report.sightings'),
      sightings.length > 0 ? sightings.map(tell) : [t('report.nobodyInSight')],
    ),
    ...section(t('report.regions'), regions.map(tell)),
    ...section(
      t('report.fillIn'),
      forces.map(({ name }) => t('track.value', { name, value: '…' })),
    ),
  ].join('\n')
}
