import type { Backup } from '../../shared/campaign/file/backups'
import type { Words } from '../../shared/locales/words'

export function momentOf({ at }: Backup, { t, date }: Words): string {
  return t('backup.moment', { date: date(at.slice(0, 10)), time: at.slice(11, 16) })
}

export function contentsOf({ contents }: Backup, { t }: Words): string {
  if (!contents) return t('backup.unreadable')
  const { players, rounds, results } = contents
  return [
    t('count.players', { count: players }),
    t('count.rounds', { count: rounds }),
    t('count.results', { count: results }),
  ].join(' · ')
}
