/** Records many results and tracks as one change, as when they are pasted. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { groupBy } from '../../core/lists'
import { inClauses, inSequence, say, type Message } from '../../core/message'
import { typedName } from '../../core/names'
import { bySide } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { planOf } from '../model/calendar'
import { idSchema } from '../model/ids'
import { findBattle, findPlayer } from '../model/lookup'
import { sideIndexSchema, type Battle, type Campaign, type Player } from '../model/schema'
import { figureSchema, findTrack, trackIdSchema } from '../model/tracks'
import { holdersAt } from '../progress/attendees'
import { describeResult } from '../results/result-words'
import { adjustmentCommands } from './adjustments'
import { battleIn, defineCommand, snapshot, type Workspace } from './define'
import { setResult } from './games'
import { findOrEnrol, findOrInvite } from './players'
import { RoundSeating } from './round-seating'
import { openRound } from './rounds'

/** A player by id, or somebody new by name. */
const reportedPlayerSchema = z.union([
  idSchema,
  z.object({ name: typedName, isGuest: z.boolean() }),
])
export type ReportedPlayer = z.infer<typeof reportedPlayerSchema>
const sideSchema = z.array(reportedPlayerSchema).min(1).max(LIMITS.seatsPerSide)
const round = z.int().min(1).max(LIMITS.rounds)

const resultSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('scores'), scores: z.tuple([figureSchema, figureSchema]) }),
  z.object({ kind: z.literal('winner'), winner: sideIndexSchema.nullable() }),
])
export type ReportedResult = z.infer<typeof resultSchema>

const gameSchema = z.object({
  round,
  /** The battle that it fills or corrects, or the sides of a new one. */
  at: z.union([idSchema, z.tuple([sideSchema, sideSchema])]),
  result: resultSchema,
  date: z.iso.date().optional(),
})
export type ReportedGame = z.infer<typeof gameSchema>

const cellSchema = z.object({
  round,
  player: reportedPlayerSchema,
  trackId: trackIdSchema,
  amount: figureSchema,
})
export type ReportedCell = z.infer<typeof cellSchema>

/** The history names this many results, and only counts more. */
const MOST_NAMED = 4

/** Each step must see what the steps before it have done. */
function soFar(workspace: Workspace): Workspace {
  return { ...workspace, before: snapshot(workspace.draft) }
}

function playerFor(draft: Campaign, entrant: ReportedPlayer): Result<Player> {
  if (typeof entrant === 'string') return findPlayer(draft, entrant)
  return entrant.isGuest ? findOrInvite(draft, entrant.name) : findOrEnrol(draft, entrant.name)
}

function openRoundsUpTo(
  workspace: Workspace,
  last: number,
  games: ReportedGame[],
): Result<undefined> {
  for (let number = workspace.before.rounds.length + 1; number <= last; number++) {
    const [firstDay] = games
      .flatMap(({ round, date }) => (round === number && date ? date : []))
      .sort()
    const opened = openRound(
      soFar(workspace),
      [],
      planOf(workspace.before, number).date ?? firstDay ?? workspace.today,
    )
    if (!opened.ok) return opened
  }
  return ok(undefined)
}

function recordReportedGame(
  workspace: Workspace,
  { round, at, result, date }: ReportedGame,
): Result<Battle> {
  const { draft, before, today } = workspace
  const ids = (side: ReportedPlayer[]): string[] =>
    side.flatMap((it) => {
      const found = playerFor(draft, it)
      return found.ok ? found.value.id : []
    })
  const found =
    typeof at === 'string'
      ? findBattle(before, at)
      : new RoundSeating(soFar(workspace), round).addPlayed(bySide((side) => ids(at[side])))
  if (!found.ok) return found
  const battle = battleIn(draft, 'battle' in found.value ? found.value.battle.id : found.value.id)
  const day = date ?? (typeof at !== 'string' && round === before.rounds.length ? today : undefined)
  if (day) battle.date = day
  setResult(workspace, battle, result)
  return ok(battle)
}

function fillGrid(workspace: Workspace, round: number, reported: ReportedCell[]): Result<unknown> {
  const now = soFar(workspace)
  const cells = allOf(
    reported.map(({ player, trackId, amount }) => {
      const [found, track] = [playerFor(workspace.draft, player), findTrack(now.before, trackId)]
      if (!found.ok || !track.ok) return refuse('aftermath.gone')
      return ok({
        trackId,
        amount,
        subjectId: holdersAt(now.before, snapshot(found.value), round)[track.value.of],
      })
    }),
  )
  return cells.ok ? adjustmentCommands.enterTracks.run(now, { round, cells: cells.value }) : cells
}

function summaryOf(before: Campaign, after: Campaign, battles: Battle[], tracks: number): Message {
  const counts = {
    results: battles.length,
    tracks,
    players: after.players.length - before.players.length,
  }
  const [first = say('reported.nothingNew'), ...others] = Object.entries(counts).flatMap(
    ([kind, count]) => (count > 0 ? say(`reported.done.${kind}`, { count }) : []),
  )
  const named = battles.length > MOST_NAMED ? [] : battles
  const [one, ...more] = named.map((battle) =>
    describeResult(after, battle, present(battle.result)),
  )
  return inSequence(
    first,
    one ? [...others, say('app.aside', { note: inClauses(one, more) })] : others,
  )
}

const recordReported = defineCommand(
  z.object({
    games: z.array(gameSchema).max(LIMITS.textLines),
    cells: z.array(cellSchema).max(LIMITS.players * LIMITS.tracks),
  }),
  (workspace, { games, cells }) => {
    const { draft, before } = workspace
    const entrants = [
      ...games.flatMap(({ at }) => (typeof at === 'string' ? [] : at.flat())),
      ...cells.map(({ player }) => player),
    ]
    const known = allOf(entrants.map((it) => playerFor(draft, it)))
    if (!known.ok) return known
    const opened = openRoundsUpTo(
      workspace,
      [...games, ...cells].reduce((last, it) => Math.max(last, it.round), 0),
      games,
    )
    if (!opened.ok) return opened
    const battles = allOf(
      games
        .toSorted((a, b) => a.round - b.round)
        .map((game) => recordReportedGame(workspace, game)),
    )
    if (!battles.ok) return battles
    const done = allOf(
      [...groupBy(cells, (it) => it.round)].map(([number, own]) =>
        fillGrid(workspace, number, own),
      ),
    )
    if (!done.ok) return done
    return ok(summaryOf(before, snapshot(draft), battles.value.map(snapshot), cells.length))
  },
)

export const reportedCommands = { recordReported }
