/** How the sample's players fight, stake their land and mend their armies. */
import type { Language } from '../../core/language'
import { bySide, opposite, SIDES } from '../../core/pair'
import { present } from '../../core/result'
import type { Random } from '../../dice/random'
import { veteransOn } from '../armies/muster'
import { scoresFromLosses } from '../armies/scores'
import { armyAfter, priceOf, type Veteran } from '../armies/veterans'
import type { Command } from '../commands/perform'
import { stakesFor } from '../map/stakes'
import type { Fate } from '../model/aftermath-facts'
import { ORDINARY } from '../model/custom-scenarios'
import { isSettled } from '../model/state-of-play'
import { hasAftermath, hasMapRules, hasOwnArmyRules } from '../model/parts-in-use'
import type { Battle, Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { SUPPLY } from '../model/tracks'
import { fateColumns } from '../progress/rules-in-force'
import { winnerOf } from '../results/verdict'
import { scenarioOf, scenariosOf } from '../scenarios/scenarios'
import { type Bilingual, inLanguage } from './bilingual'
import { pickForces, settleWhatIsOwed, spend, tryTheirLuck } from './choices'

/** The campaign as the commands given so far have left it. */
type Now = () => Campaign

const REPORTS: Bilingual[] = [
  'The centre held until dusk, and the flank did not./Le centre a tenu jusqu’au soir, pas le flanc.',
  'Two charges failed. The third was not expected./Deux charges ont échoué. Personne n’attendait la troisième.',
  'Decided on the last die, in a wood that neither side wanted./Tout s’est joué au dernier dé, dans un bois dont personne ne voulait.',
]

export function* playRound(now: Now, random: Random, language: Language): Generator<Command> {
  for (const battle of present(now().rounds.at(-1)).battles.filter((it) => !isSettled(it))) {
    if (!settingsAt(now(), 1).regionsScore) yield* stake(now(), battle)
    yield* pickForces(now(), battle, random)
    yield* fight(now, battle, random)
    const report = battle.table === 1 && REPORTS[now().rounds.length - 1]
    if (report) {
      yield { type: 'writeReport', battleId: battle.id, report: inLanguage(report, language) }
    }
  }
  yield* settleWhatIsOwed(now)
  yield* tryTheirLuck(now())
  yield* spend(now)
  yield* mend(now())
  if (!hasMapRules(now())) yield* fillTracks(now(), random)
}

function* fillTracks(campaign: Campaign, random: Random): Generator<Command> {
  const cells = campaign.players.flatMap(({ id: subjectId }) =>
    campaign.tracks
      .filter(({ of }) => of === 'player')
      .map(({ id: trackId }, at) => ({
        subjectId,
        trackId,
        amount: random.between(0, Math.max(5 - 2 * at, 1)),
      })),
  )
  if (cells.length > 0) yield { type: 'enterTracks', round: campaign.rounds.length, cells }
}

/** Stakes a territory on the battle, unless the pairing has already staked one. */
function* stake(campaign: Campaign, battle: Battle): Generator<Command> {
  const taken = present(campaign.rounds.at(-1)).battles.flatMap(
    ({ territoryId }) => territoryId ?? [],
  )
  if (battle.territoryId ?? taken.length === campaign.territories.length) return
  const open = stakesFor(campaign, battle, campaign.rounds.length).find(
    ({ territory }) => !taken.includes(territory.id),
  )
  if (open) yield { type: 'stake', battleId: battle.id, territoryId: open.territory.id }
}

function* fight(now: Now, { id: battleId, table }: Battle, random: Random): Generator<Command> {
  const round = now().rounds.length
  const battle = (): Battle => present(now().rounds[round - 1]?.battles[table - 1])
  const { choice } = battle()
  const isOrdinary = battle().scenario === ORDINARY
  if (!isOrdinary && (!choice || choice.way === 'trailer')) {
    const scenario =
      table % 3 === 1
        ? 'encounter'
        : table % 3 === 2
          ? 'night-raid'
          : random.pick(scenariosOf(now()).filter(({ nameOnly }) => !nameOnly)).id
    yield { type: 'chooseScenario', battleId, scenario }
  }
  const countsSpoils = scenarioOf(now(), battle().scenario).pointWorth === undefined

  const armies = bySide((side) => veteransOn(now(), battle(), side, round))
  const fielded = armies
    .flat()
    .filter(({ absence }) => absence !== 'benched' || !battle().sides[0].forces)
  const fates = fielded.map((veteran) => [veteran.unit.id, fateOf(veteran, random)] as const)
  yield { type: 'recordFates', battleId, fates: Object.fromEntries(fates) }
  const spoils = scoresFromLosses(now(), battle(), round)
  const scores = bySide((side) =>
    countsSpoils ? spoils[side] + 50 * random.between(0, 8) : random.between(4, 24),
  )
  yield { type: 'recordResult', battleId, result: { kind: 'scores', scores } }

  const loser = SIDES.find((side) => winnerOf(now(), battle(), round) === opposite(side))
  const columns = fateColumns(settingsAt(now(), round), 'win')
  for (const side of SIDES) {
    const best = armies[side].at(-1)
    const isAsked =
      columns.includes('best') || (side === loser && !hasOwnArmyRules(now()) && hasAftermath(now()))
    if (best && isAsked) {
      yield { type: 'recordFates', battleId, fates: { [best.unit.id]: { best: true } } }
    }
  }
}

/** One unit in ten is destroyed, and one in eight does something to be remembered. */
function fateOf({ strength }: Veteran, random: Random): Partial<Fate> {
  const lost =
    random.between(1, 10) === 1 ? strength : random.between(0, Math.floor(0.8 * strength))
  return { lost, ...(random.between(1, 8) === 1 && { feats: 1 }) }
}

/** Each army makes good the unit that it misses most, if it can afford to. */
function* mend(campaign: Campaign): Generator<Command> {
  for (const player of campaign.players) {
    const { army, veterans } = armyAfter(campaign, player)
    const [needy] = veterans
      .map((veteran) => ({
        unitId: veteran.unit.id,
        amount: veteran.full - veteran.strength,
        veteran,
      }))
      .filter(
        ({ veteran, amount }) => amount > 0 && priceOf(veteran, amount) <= army.balance(SUPPLY),
      )
      .sort((a, b) => priceOf(b.veteran, b.amount) - priceOf(a.veteran, a.amount))
    if (needy) {
      yield { type: 'reinforce', playerId: player.id, unitId: needy.unitId, amount: needy.amount }
    }
  }
}
