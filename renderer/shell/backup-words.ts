import type { Backup, Contents } from '../../shared/campaign/file/backups'
import type { Words } from '../../shared/locales/words'

export function describeReason({ reason, contents }: Backup, { t }: Words): string {
  const milestone = reason === 'round' && contents?.milestone
  if (!milestone) return t(`backup.reason.${reason}`)
  return t(`backup.${milestone.state}`, { round: milestone.round })
}

export function describeContents(contents: Contents | undefined, { t }: Words): string {
  if (!contents) return t('backup.unreadable')
  const { players, rounds, results } = contents
  return [
    t('count.players', { count: players }),
    t('count.rounds', { count: rounds }),
    t('count.results', { count: results }),
  ].join(' · ')
}
