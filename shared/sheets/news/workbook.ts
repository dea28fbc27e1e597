import writeXlsxFile, { type Cell as SheetCell } from 'write-excel-file/universal'
import { holderName } from '../../campaign/armies/adjustments'
import { armyAfter } from '../../campaign/armies/veterans'
import { realmOf } from '../../campaign/map/holdings'
import { allBattles, namesOn, teamOf } from '../../campaign/model/lookup'
import { unitTracks } from '../../campaign/model/parts-in-use'
import type { Campaign } from '../../campaign/model/schema'
import { SUPPLY, trackOf } from '../../campaign/model/tracks'
import { describeMark } from '../../campaign/progress/marks'
import { stateAfter, teamTracks } from '../../campaign/progress/state'
import { entryEvent } from '../../campaign/reports/player-history'
import { areListsClosed } from '../../campaign/reports/player-view'
import { describeVerdict } from '../../campaign/results/result-words'
import { standingsOf } from '../../campaign/standings/standings'
import { teamStandings } from '../../campaign/standings/teams'
import { clamp } from '../../core/numbers'
import { battleTitle } from '../../figures/battle-words'
import { armyName, categoryName } from '../../figures/roster-words'
import type { Words } from '../../locales/words'
import { type Cell, type Grid, standingsGrid } from './tables'

/** Every text is typed as text, so none is ever a formula. */
export async function workbookOf(campaign: Campaign, words: Words): Promise<Uint8Array> {
  const standings = { ...standingsGrid(campaign, words), title: words.t('screen.standings') }
  const grids = [
    players(campaign, words),
    results(campaign, words),
    standings,
    units(campaign, words),
    ...(campaign.teams.length > 0 ? [teams(campaign, words)] : []),
    ...(campaign.tracks.length > 0 ? [trackEntries(campaign, words)] : []),
  ]
  const cellOf = (value: Cell): SheetCell =>
    value === ''
      ? null
      : typeof value === 'number'
        ? { type: Number, value }
        : { type: String, value }
  const sheets = grids.map(({ title, headers, rows }) => ({
    sheet: title,
    stickyRowsCount: 1,
    columns: headers.map((header, column) => ({
      width: clamp(
        rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), header.length) +
          2,
        6,
        50,
      ),
    })),
    data: [
      headers.map((value) => ({ value, fontWeight: 'bold' as const })),
      ...rows.map((row) => row.map(cellOf)),
    ],
  }))
  const blob = await writeXlsxFile(sheets).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

function players(campaign: Campaign, words: Words): Grid {
  const { t, text } = words
  return {
    title: t('screen.players'),
    headers: (
      [
        'standings.player',
        'players.team',
        'standings.army',
        'roster.points',
        'supply.name',
        'screen.map',
        'players.dropped',
      ] as const
    ).map((key) => t(key)),
    rows: campaign.players.map((player) => {
      const { roster, army } = armyAfter(campaign, player)
      return [
        player.name,
        teamOf(campaign, player.teamId)?.name ?? '',
        roster ? armyName(roster, words) : '',
        roster?.points ?? '',
        army.entries.some(({ trackId }) => trackId === SUPPLY) ? army.balance(SUPPLY) : '',
        realmOf(campaign, player.id)
          .map(({ name }) => text(name))
          .join(', '),
        player.dropped ? t('option.yes') : '',
      ]
    }),
  }
}

function results(campaign: Campaign, words: Words): Grid {
  const { t, tell, text, list } = words
  const headers = [
    'standings.round',
    'round.date',
    'round.table',
    'round.scenario',
    'seating.first',
    'pack.score',
    'seating.second',
    'pack.score',
    'round.result',
    'territory.name',
    'news.report',
  ] as const
  return {
    title: t('news.results'),
    headers: headers.map((key) => t(key)),
    rows: allBattles(campaign).map(({ battle, round, number }) => {
      const scores = battle.result?.kind === 'scores' ? battle.result.scores : []
      const verdict = describeVerdict(campaign, battle, number)
      return [
        ...[number, battle.date ?? round.date, battle.table, battleTitle(campaign, battle, words)],
        ...battle.sides.flatMap((side, at) => [list(namesOn(campaign, side)), scores[at] ?? '']),
        verdict ? tell(verdict) : '',
        text(campaign.territories.find(({ id }) => id === battle.territoryId)?.name ?? ''),
        battle.report ?? '',
      ]
    }),
  }
}

function units(campaign: Campaign, words: Words): Grid {
  const { t, tell } = words
  // A closed list has no figures to show.
  const ifOpen = <Value>(...values: Value[]): Value[] => (areListsClosed(campaign) ? [] : values)
  const figures = ifOpen(
    t('column.category'),
    t('roster.models'),
    t('roster.points'),
    t('army.strength'),
  )
  const tracks = unitTracks(campaign).map(({ name }) => words.text(name))
  return {
    title: t('news.units'),
    headers: [t('standings.player'), t('roster.unit'), ...figures, ...tracks, t('army.marks')],
    rows: campaign.players.flatMap((player) =>
      armyAfter(campaign, player).veterans.map(({ unit, strength, tracks, marks }) => [
        player.name,
        unit.name,
        ...ifOpen<Cell>(
          unit.category ? categoryName(unit.category, words) : '',
          unit.models,
          unit.points ?? '',
          strength,
        ),
        ...tracks.map(({ value }) => value),
        marks.map((mark) => tell(describeMark(mark))).join(', '),
      ]),
    ),
  }
}

function trackEntries(campaign: Campaign, words: Words): Grid {
  const { t, tell, text } = words
  const state = stateAfter(campaign)
  const holderIds = [
    ...[...campaign.players, ...campaign.teams].map(({ id }) => id),
    ...Object.keys(campaign.armies),
  ]
  const entries = holderIds.flatMap((id) => state.entriesOf(id)).sort((a, b) => a.round - b.round)
  const headers = [
    'standings.round',
    'track.column.of',
    'track.column.name',
    'rule.menu.amount',
    'standings.points',
    'round.why',
  ] as const
  return {
    title: t('track.title'),
    headers: headers.map((key) => t(key)),
    rows: entries.map((entry) => {
      const { round, subjectId, trackId, amount, points } = entry
      const { details, note = '' } = entryEvent(campaign, entry)
      const why = [note, ...details.map(tell)].join(' ').trim()
      return [
        round,
        holderName(campaign, subjectId),
        text(trackOf(campaign, trackId).name),
        amount,
        points,
        why,
      ]
    }),
  }
}

function teams(campaign: Campaign, { t, text }: Words): Grid {
  const tracks = teamTracks(campaign)
  return {
    title: t('news.teams'),
    headers: [
      t('standings.rank'),
      t('players.team'),
      t('standings.points'),
      ...tracks.map(({ name }) => text(name)),
    ],
    rows: teamStandings(campaign, standingsOf(campaign)).map(({ rank, team, points }) => [
      ...[rank, team.name, points],
      ...tracks.map(({ id }) => stateAfter(campaign).balanceOf(id, team.id)),
    ]),
  }
}
