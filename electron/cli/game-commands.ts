/** The commands with which a club records games and fills its tracks. */

import type { Command } from 'commander'
import { z } from 'zod'
import { findVeteranNamed } from '../../shared/campaign/armies/find-by-name'
import { allBattles, findPlayerNamed } from '../../shared/campaign/model/lookup'
import { isSettled } from '../../shared/campaign/model/state-of-play'
import type { Campaign } from '../../shared/campaign/model/schema'
import { findTrackNamed, isOnTheMap, SUPPLY } from '../../shared/campaign/model/tracks'
import type { TrackEntry } from '../../shared/campaign/progress/accounts'
import { holdersAt } from '../../shared/campaign/progress/attendees'
import { describeSkips, stateAfter } from '../../shared/campaign/progress/state'
import { describeCut } from '../../shared/campaign/reports/player-history'
import { say } from '../../shared/core/message'
import { ok, present, refuse, type Result } from '../../shared/core/result'
import { changeCampaign } from './campaign-access'
import { type Report, sentence, warn, words } from './terminal'
import { anyNumber, reporting, UsageError, wholeNumber } from './usage'

const { t } = words

interface GameOptions {
  round?: number
  date?: string
  guest?: boolean
}

export function addGameCommands(program: Command): void {
  program
    .command('game <file> <player1> <player2>')
    .description(t('cli.command.game'))
    .argument('<score1>', '', anyNumber('score1'))
    .argument('<score2>', '', anyNumber('score2'))
    .option('--round <n>', t('cli.option.round'), wholeNumber('--round', 1))
    .option('--date <day>', t('cli.option.date'), day)
    .option('--guest', t('cli.option.guest'))
    .action(reporting(recordGame))

  program
    .command('track <file> <player> <track>')
    .description(t('cli.command.track'))
    .argument('<amount>', '', anyNumber('amount'))
    .option('--round <n>', t('cli.option.round'), wholeNumber('--round', 0))
    .option('--unit <name>', t('cli.option.unit'))
    .action(reporting(enterTrack))
}

function day(found: string): string {
  if (z.iso.date().safeParse(found).success) return found
  throw new UsageError(say('input.at', { place: '--date', cause: say('input.notADay', { found }) }))
}

async function recordGame(
  path: string,
  firstName: string,
  secondName: string,
  firstScore: number,
  secondScore: number,
  { round, date, guest }: GameOptions,
): Promise<Result<Report>> {
  const saved = await changeCampaign(path, (campaign) => {
    const [first, second] = [
      findPlayerNamed(campaign, firstName),
      findPlayerNamed(campaign, secondName),
    ]
    if (!first.ok) return first
    if (!second.ok && !guest) return second
    const opponent = second.ok ? second.value.id : { guest: secondName }
    return ok({
      type: 'recordGame',
      round,
      date,
      sides: [[first.value.id], [opponent]],
      scores: [firstScore, secondScore],
    })
  })
  if (!saved.ok) return saved
  const { before, campaign, summary } = saved.value
  const earlier = new Set(
    allBattles(before).flatMap(({ battle }) => (isSettled(battle) ? battle.id : [])),
  )
  const { battle, number } = present(
    allBattles(campaign).find((it) => isSettled(it.battle) && !earlier.has(it.battle.id)),
  )
  describeSkips(campaign, battle).forEach(warn)
  return ok(sentence(summary, { round: number, table: battle.table }))
}

async function enterTrack(
  path: string,
  playerName: string,
  trackName: string,
  amount: number,
  { round, unit: unitName }: { round?: number; unit?: string },
): Promise<Result<Report>> {
  const saved = await changeCampaign(path, (campaign) => {
    const [player, track] = [
      findPlayerNamed(campaign, playerName),
      findTrackNamed(campaign, trackName),
    ]
    if (!player.ok) return player
    if (!track.ok) return track
    const { id: trackId, of, name } = track.value
    if (isOnTheMap(of)) return refuse('track.onTheMap', { name })
    if ((of === 'unit') !== (unitName !== undefined)) {
      return refuse(of === 'unit' ? 'track.needsUnit' : 'track.takesNoUnit', { name })
    }
    if (unitName !== undefined) {
      const unit = findVeteranNamed(campaign, player.value, unitName)
      if (!unit.ok) return unit
      return ok({
        type: 'adjust',
        round,
        change: {
          kind: 'track',
          trackId,
          armyId: player.value.armyId,
          subjectId: unit.value.id,
          amount,
        },
      })
    }
    const subjectId = holdersAt(campaign, player.value, round ?? Infinity)[of]
    if (!subjectId) return refuse('track.noTeam', { track: name, name: player.value.name })
    const change = { kind: 'track', trackId, subjectId, amount } as const
    return ok({
      type: 'adjust',
      change,
      round: round ?? (trackId === SUPPLY ? undefined : campaign.rounds.length),
    })
  })
  if (!saved.ok) return saved
  const { campaign, summary } = saved.value
  const entry = stateAfter(campaign).entryOf(present(campaign.adjustments.at(-1)))
  const cut = entry && describeCut(campaign, entry)
  if (cut) warn(cut)
  if (entry && followsACut(campaign, entry)) {
    warn(say('track.lossAfterCut', { balance: entry.balance }))
  }
  return ok(sentence(summary))
}

/** To take away after an entry was cut is likely meant as its correction, which it is not. */
function followsACut(
  campaign: Campaign,
  { subjectId, trackId, round, asked }: TrackEntry,
): boolean {
  const entries = stateAfter(campaign).entriesOf(subjectId)
  return (
    asked < 0 &&
    entries.some(
      (it) => it.trackId === trackId && it.round === round && it.asked > it.amount && it.asked > 0,
    )
  )
}
