/** Results that players report, and that count only once the other side or the organizer agrees. */
import { z } from 'zod'
import { RefereedBattle } from '../../battle/battle'
import { isSameJson } from '../../core/json'
import { say, type Message } from '../../core/message'
import { ok, refuse, type Result } from '../../core/result'
import { idSchema } from '../model/ids'
import { findBattle, placeOf, playerOf, sideOfPlayer, type LocatedBattle } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import { resultSchema, type Battle, type BattleResult, type Claim } from '../model/schema'
import { describeClaim } from '../results/result-words'
import { assignOrClear, battleIn, defineCommand, type Workspace } from './define'
import { deskCommands } from './desk'
import { setResult } from './games'

const ofAPlayer = z.object({ battleId: idSchema, playerId: idSchema })

function claimsOfTheOtherSide(battle: Battle, playerId: string): Claim[] {
  const side = sideOfPlayer(battle, playerId)
  return (battle.claims ?? []).filter((it) => sideOfPlayer(battle, it.playerId) !== side)
}

/** Two results that mean the same must be stored the same, or the players would seem to disagree. */
function inOneSpelling(result: BattleResult): BattleResult {
  if (result.kind !== 'scores') return result
  const { routed = [], ...rest } = result
  return routed.length > 0 ? { ...rest, routed: routed.toSorted() } : rest
}

/** To confirm a result is to report the same one, so nobody confirms what has changed under them. */
const claimResult = defineCommand(
  ofAPlayer.extend({ result: resultSchema.transform(inOneSpelling) }),
  (workspace, { battleId, playerId, result }) => {
    const { draft, before } = workspace
    const found = findBattle(before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    if (sideOfPlayer(battle, playerId) === undefined) return refuse('phone.notYours')
    if (isSettled(battle)) return refuse('claim.settled')
    const others = claimsOfTheOtherSide(battle, playerId)
    if (isSameJson(others[0]?.result, result)) return confirmResult(workspace, found.value, result)
    const claims = [...others, { playerId, result }]
    if (!battle.claims?.some((it) => isSameJson(it, claims.at(-1)))) {
      battleIn(draft, battleId).claims = claims
    }
    return ok(
      say(others.length > 0 ? 'claim.disputed' : 'claim.made', {
        place: placeOf(battle, number),
        name: playerOf(before, playerId).name,
        result: describeClaim(before, battle, result),
      }),
    )
  },
)

const acceptClaim = defineCommand(ofAPlayer, (workspace, { battleId, playerId }) => {
  const found = findBattle(workspace.before, battleId)
  if (!found.ok) return found
  const claim = found.value.battle.claims?.find((it) => it.playerId === playerId)
  return claim ? confirmResult(workspace, found.value, claim.result) : refuse('claim.gone')
})

/** A desk that has reached its end is signed with the scores, as the organizer would sign it. */
function confirmResult(
  workspace: Workspace,
  { battle, number }: LocatedBattle,
  result: BattleResult,
): Result<Message> {
  const { id: battleId, scenario, desk } = battle
  const closing = {
    step: 'battle.close',
    input: result.kind === 'scores' && { scores: result.scores },
  }
  if (desk && new RefereedBattle(scenario, desk).plan(closing.step, closing.input).ok) {
    const signed = deskCommands.takeStep.run(workspace, {
      battleId,
      after: desk.log.length,
      ...closing,
    })
    if (!signed.ok) return signed
  }
  // What was agreed stands, even where the desk counted a rout otherwise.
  setResult(workspace, battleIn(workspace.draft, battleId), result)
  const told = describeClaim(workspace.before, battle, result)
  return ok(say('claim.confirmed', { place: placeOf(battle, number), result: told }))
}

/** Takes away what that player's side has reported. */
const withdrawClaim = defineCommand(ofAPlayer, ({ draft, before }, { battleId, playerId }) => {
  const found = findBattle(before, battleId)
  if (!found.ok) return found
  const { battle, number } = found.value
  const others = claimsOfTheOtherSide(battle, playerId)
  if (others.length === (battle.claims?.length ?? 0)) return refuse('claim.gone')
  assignOrClear(battleIn(draft, battleId), { claims: others.length > 0 ? others : null })
  return ok(say('claim.withdrawn', { place: placeOf(battle, number) }))
})

export const claimCommands = { claimResult, acceptClaim, withdrawClaim }
