/** The commands that note who will come to the next round, before it is paired. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok } from '../../core/result'
import { idSchema } from '../model/ids'
import { findPlayer } from '../model/lookup'
import { tableOfPlayers } from '../model/schema'
import { attendanceOf } from '../rounds/attendance'
import { defineCommand } from './define'

const markAbsent = defineCommand(
  z.object({ playerId: idSchema, absent: z.boolean() }),
  ({ draft, before }, { playerId, absent }) => {
    const player = findPlayer(before, playerId)
    if (!player.ok) return player
    const noted = attendanceOf(before)
    const others = noted.absent.filter((id) => id !== playerId)
    draft.attendance = { ...noted, absent: absent ? [...others, playerId] : others }
    const facts = { name: player.value.name, round: noted.round }
    return ok(say(absent ? 'change.markedAbsent' : 'change.markedPresent', facts))
  },
)

const arrangeGames = defineCommand(
  z.object({ arranged: z.array(tableOfPlayers).max(LIMITS.players) }),
  ({ draft, before }, { arranged }) => {
    const noted = attendanceOf(before)
    draft.attendance = { ...noted, arranged }
    return ok(say('change.gamesArranged', { round: noted.round }))
  },
)

export const attendanceCommands = { markAbsent, arrangeGames }
