/**
 * The campaign as players may know it. All that is handed, sent or shown to them is built from this,
 * so that no sheet or export has to remember what is secret.
 */
import { memoized } from '../../core/memo'
import { bySide } from '../../core/pair'
import { withDistinctNames } from '../../rosters/roster'
import { ArmyRecord } from '../armies/army-record'
import { capturesKnownTo, forcesSeenBy, hideFarMarks, isFoggy } from '../forces/sight'
import { areAllies } from '../map/territories'
import { everyForce, forcesById } from '../model/forces'
import { numberIn } from '../model/ids'
import { everyUnitOf, seatsOf } from '../model/lookup'
import { playedRosterIds, roundInForce } from '../model/state-of-play'
import type { Army, Battle, Campaign, Roster, Seat } from '../model/schema'
import { settingsAt } from '../model/settings'
import { withTheFiguresOf } from '../progress/state'
import { endingOf } from '../standings/ending'

interface Reader {
  /** Without one, it is for the whole club. */
  playerId?: string
  /** For a sheet about one round, whose setting then decides whether lists are closed. */
  round?: number
}

/** A list that comes in today may be for any round to come. All are open once the campaign is over. */
export const areListsClosed = memoized((campaign: Campaign): boolean => {
  const now = roundInForce(campaign)
  const rounds = [now, ...campaign.settings.map(({ fromRound }) => Math.max(fromRound, now))]
  return rounds.some((each) => settingsAt(campaign, each).closedLists) && !endingOf(campaign)
})

export function playerView(campaign: Campaign, { playerId, round }: Reader = {}): Campaign {
  const players = campaign.players.map((it) =>
    (it.note || it.sentList) && it.id !== playerId
      ? { ...it, note: undefined, sentList: undefined }
      : it,
  )
  const open = { ...campaign, players, quickBattles: [], orders: undefined }
  const isHazy = isFoggy(campaign) && !endingOf(campaign)
  const view = isHazy ? { ...open, ...inTheFog(campaign, playerId) } : open
  const ownArmyId = campaign.players.find(({ id }) => id === playerId)?.armyId
  const isClosed =
    round === undefined ? areListsClosed(campaign) : settingsAt(campaign, round).closedLists
  const shown = isClosed ? { ...view, ...withListsClosed(campaign, view, ownArmyId) } : view
  if (isHazy) hideFarMarks(shown, campaign, playerId)
  return withTheFiguresOf(campaign, shown)
}

/** A side keeps its own forces whole. Of one that it sees, it has the name, the owner and today's place. */
function inTheFog(campaign: Campaign, playerId: string | undefined): Partial<Campaign> {
  const seen = forcesSeenBy(campaign, playerId)
  const ownIds = new Set(
    seen.flatMap(({ id, ownerId }) => (areAllies(campaign, ownerId, playerId) ? id : [])),
  )
  const isHidden = (id = ''): boolean => forcesById(everyForce(campaign)).has(id) && !ownIds.has(id)
  const round = campaign.rounds.length
  function fogged(battle: Battle): Battle {
    const sides = bySide((at) => {
      const { forces, ...side } = battle.sides[at]
      return forces
        ? { ...side, forces: { ...forces, ids: forces.ids.filter((id) => ownIds.has(id)) } }
        : side
    })
    return { ...battle, sides }
  }
  return {
    forces: seen.map(({ id, name, ownerId, regionId, budget, unitIds, pace }) => ({
      ...{ id, name },
      changes: [{ round, ownerId, regionId, ...(ownIds.has(id) && { budget, unitIds, pace }) }],
    })),
    rounds: campaign.rounds.map(({ turn, battles, ...rest }, at) => ({
      ...rest,
      battles: battles.map(fogged),
      turn: turn && {
        ...turn,
        marches: turn.marches.filter(({ forceId }) => ownIds.has(forceId)),
        captures: capturesKnownTo(campaign, playerId, at + 1),
      },
    })),
    rolls: campaign.rolls.filter(({ forceId }) => !isHidden(forceId)),
    adjustments: campaign.adjustments.filter(
      ({ change }) =>
        !isHidden(
          'subjectId' in change ? change.subjectId : change.kind === 'action' ? change.forceId : '',
        ),
    ),
  }
}

function withListsClosed(
  campaign: Campaign,
  view: Campaign,
  ownArmyId: string | undefined,
): Partial<Campaign> {
  const armies = {
    ...closedArmies(campaign),
    ...(ownArmyId && { [ownArmyId]: campaign.armies[ownArmyId] }),
  } as Campaign['armies']
  const isKnown = (armyId = '', unitId?: string): boolean =>
    !unitId ||
    armyId === ownArmyId ||
    (armies[armyId]?.rosters[0]?.units.some(({ id }) => id === unitId) ?? false)
  const closedSeat = (seat: Seat): Seat =>
    seat.armyId === ownArmyId
      ? seat
      : {
          ...seat,
          benched: undefined,
          rosterId: seat.rosterId && armies[seat.armyId]?.rosters[0]?.id,
        }
  function closedBattle(battle: Battle): Battle {
    const fates = Object.entries(battle.fates ?? {}).filter(([id]) =>
      seatsOf(battle).some(({ armyId }) => isKnown(armyId, id)),
    )
    const sides = bySide((at) => ({
      ...battle.sides[at],
      seats: battle.sides[at].seats.map(closedSeat),
    }))
    // A desk's account names every unit, and so do the squads on a board.
    return {
      ...battle,
      sides,
      desk: undefined,
      board: battle.board && { pieces: battle.board.pieces },
      fates: battle.fates && Object.fromEntries(fates),
    }
  }
  return {
    armies,
    rounds: view.rounds.map((it) => ({ ...it, battles: it.battles.map(closedBattle) })),
    rolls: view.rolls.filter(({ armyId, unitId }) => isKnown(armyId, unitId)),
    adjustments: view.adjustments.filter(({ change }) => {
      if (change.kind === 'territory' || change.kind === 'mapMark') return true
      return isKnown(
        change.armyId,
        change.kind === 'track' ? change.armyId && change.subjectId : change.unitId,
      )
    }),
    freeBoard: { ...campaign.freeBoard, attackers: undefined, defenders: undefined },
  }
}

const closedArmies = memoized((campaign: Campaign) => {
  const played = playedRosterIds(campaign)
  return Object.fromEntries(
    Object.entries(campaign.armies).map(([id, army]) => [
      id,
      closedArmy(army, new ArmyRecord(campaign, id), played),
    ]),
  )
})

/** A closed army keeps only its faction, its last played list's name, and the names of its marked units. */
function closedArmy(army: Army, record: ArmyRecord, played: Set<string>): Army {
  const latest = army.rosters.at(-1)
  if (!latest) return army
  const marked = everyUnitOf(army).filter(
    ({ id }) => record.unit(id).marks.length > 0 && !army.retired?.includes(id),
  )
  // They go in the order in which they joined the army, which says nothing of the next list.
  const units = withDistinctNames(marked.toSorted((a, b) => numberIn(a.id) - numberIn(b.id))).map(
    ({ id, name, character }) => ({
      id,
      name,
      character,
      models: 1,
      points: null,
      options: [],
      keywords: [],
    }),
  )
  const name = army.rosters.findLast(({ id }) => played.has(id))?.name ?? null
  const { id, date, format, faction } = latest
  const roster: Roster = { id, date, format, faction, name, points: null, warnings: [], units }
  return { rosters: [roster] }
}
