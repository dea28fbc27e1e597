/** Finds what both copies have added that is one and the same thing, and gives it one id. */
import { isSameJson } from '../../core/json'
import { nameKey } from '../../core/names'
import { bySide, opposite, type Pair } from '../../core/pair'
import { numberIn } from '../model/ids'
import { playerIdsOn } from '../model/lookup'
import type { Battle, Campaign, Player, Round } from '../model/schema'
import { settingsAt } from '../model/settings'
import { stampRenamed, type Aligned } from './align'
import { withIdsRenamed } from './rename-ids'

/** The id that is kept, by the id that gives way to it. */
export type Joined = Record<string, string>

interface Named {
  id: string
  name: string
}

/** The pairs that have one name, of which each copy has only its own. */
function namesakes<Item extends Named>(lists: Pair<Item[]>): Pair<Item>[] {
  const [ours, theirs] = bySide((side) => {
    const others = new Set(lists[opposite(side)].map(({ id }) => id))
    return lists[side].filter(({ id }) => !others.has(id))
  })
  return ours.flatMap((own): Pair<Item>[] => {
    const other = theirs.find(({ name }) => nameKey(name) === nameKey(own.name))
    return other ? [[own, other]] : []
  })
}

export function namesakePlayers({ copies }: Aligned): Pair<Player>[] {
  return namesakes(bySide((side) => copies[side].campaign.players))
}

/** Two openings of a round of free games are one round, and so are two pairings with the same tables. */
function sameRounds(ours: Campaign, theirs: Campaign): Pair<string>[] {
  const paired = ({ battles }: Round): Battle[] =>
    battles.filter(({ reason }) => reason.key !== 'pairing.recorded')
  const tablesOf = (round: Round): unknown =>
    paired(round).map(({ table, sides }) => [table, sides.map(playerIdsOn)])
  return ours.rounds.flatMap((own, at): Pair<string>[] => {
    const other = theirs.rounds[at]
    if (!other || other.id === own.id || !isSameJson(own.turn, other.turn)) return []
    const isFree =
      !own.turn && [ours, theirs].every((it) => settingsAt(it, at + 1).pairing === 'free')
    if (isFree) return [[own.id, other.id]]
    if (own.turn ?? !isSameJson(tablesOf(own), tablesOf(other))) return []
    return [
      [own.id, other.id],
      ...paired(own).map(({ id }, table): Pair<string> => [id, paired(other)[table]?.id ?? id]),
    ]
  })
}

/** `players` are those whom the organizer says are one person. Teams are known by their names alone. */
export function findJoins({ copies: [ours, theirs] }: Aligned, players: Pair<Player>[]): Joined {
  const pairs = [
    ...players.flatMap(([own, other]): Pair<string>[] => [
      [own.id, other.id],
      [own.armyId, other.armyId],
    ]),
    ...namesakes([ours.campaign.teams, theirs.campaign.teams]).map((pair) =>
      bySide((side) => pair[side].id),
    ),
    ...sameRounds(ours.campaign, theirs.campaign),
  ]
  return Object.fromEntries(
    pairs.map((ids) => ids.toSorted((a, b) => numberIn(b) - numberIn(a)) as Pair<string>),
  )
}

export function withJoins(aligned: Aligned, joined: Joined): Aligned {
  if (Object.keys(joined).length === 0) return aligned
  const rename = (id: string): string => (Object.hasOwn(joined, id) ? rename(joined[id] ?? id) : id)
  const everyone = aligned.copies.flatMap(({ campaign }) => campaign.players)
  const everyTeam = aligned.copies.flatMap(({ campaign }) => campaign.teams)
  const copies = bySide((side) => {
    const { campaign, own, ...rest } = aligned.copies[side]
    // The one who gives way takes the other's name and arms, which are then no conflict.
    const players = campaign.players.map((player) => {
      const { name, colour, emblem } = everyone.find(({ id }) => id === joined[player.id]) ?? player
      return player.id in joined ? { ...player, name, colour, emblem } : player
    })
    const teams = campaign.teams.map(
      (team) => everyTeam.find(({ id }) => id === joined[team.id]) ?? team,
    )
    return {
      ...rest,
      campaign: withIdsRenamed({ ...campaign, players, teams }, rename),
      own: own.map((stamp) => stampRenamed(stamp, rename)),
    }
  })
  return { ...aligned, copies }
}
