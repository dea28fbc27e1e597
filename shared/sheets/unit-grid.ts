/** The grid of one player's units on a slip: its rows and its columns. */
import { veteransAt, type Veteran } from '../campaign/armies/veterans'
import type { Seat } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import type { Track } from '../campaign/model/tracks'
import { fateColumns, type FateColumn } from '../campaign/progress/rules-in-force'
import type { Words } from '../locales/words'
import type { Sitting } from './scenario-sheets'

type Box = 'fled' | 'benched' | Exclude<FateColumn, 'status' | 'dice'>

export interface Grid {
  veterans: Veteran[]
  /** The tracks that have a column. The others are named under each unit that has some. */
  tracks: Track[]
  boxes: Box[]
  /** The headings stand on end, to leave room for the names. */
  onEnd: boolean
}

const MOST_TRACK_COLUMNS = 2
const MOST_WIDE_BOXES = 2

export function gridOf({ campaign, battle, round }: Sitting, seat: Seat): Grid {
  const veterans = veteransAt(campaign, battle, seat, round).filter(
    ({ absence }) => absence !== 'benched',
  )
  const tracks = veterans[0]?.tracks.slice(0, MOST_TRACK_COLUMNS).map(({ track }) => track) ?? []
  // A unit's status is two boxes on paper. Recovery dice are rolled with the organizer.
  const boxes = fateColumns(settingsAt(campaign, round)).flatMap((column): Box[] =>
    column === 'status' ? ['fled', 'benched'] : column === 'dice' ? [] : [column],
  )
  return { veterans, tracks, boxes, onEnd: tracks.length > 0 || boxes.length > MOST_WIDE_BOXES }
}

export function ranksOf({ tracks }: Veteran, { text }: Words): string {
  return tracks.flatMap(({ rank }) => (rank ? text(rank) : [])).join(', ')
}

export function otherTracksOf({ tracks }: Veteran, { text, number }: Words): string {
  return tracks
    .slice(MOST_TRACK_COLUMNS)
    .flatMap(({ track, value }) => (value === 0 ? [] : `${text(track.name)} ${number(value)}`))
    .join(' · ')
}
