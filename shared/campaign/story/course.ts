/** How far the story has gone, and by which outcomes. */
import { memoized } from '../../core/memo'
import { bySide, higherSide, SIDES, type SideIndex } from '../../core/pair'
import type { Chapter, Turn } from '../model/chapters'
import { playersOn } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Battle, Campaign, Player, Side } from '../model/schema'
import { winnerOf } from '../results/verdict'

interface Camp {
  name: string
  members: Player[]
}

/** The first two teams that have players; failing that, the first two players. */
export function campsOf({ teams, players, armyChanges }: Campaign): Camp[] {
  const manned = teams
    .map(({ id, name }) => ({ name, members: players.filter(({ teamId }) => teamId === id) }))
    .filter(({ members }) => members.length > 0)
  if (manned.length >= 2) return manned.slice(0, 2)
  return players.slice(0, 2).map((player) => {
    const heirs = armyChanges
      .filter(({ playerId }) => playerId === player.id)
      .map(({ heirId }) => heirId)
    const members = [player, ...players.filter(({ id }) => heirs.includes(id))]
    return { name: (members.at(-1) ?? player).name, members }
  })
}

/** A side is of a camp if it has players of that camp and of no other. */
function campOf(campaign: Campaign, side: Side): SideIndex | undefined {
  const [players, camps] = [playersOn(campaign, side), campsOf(campaign)]
  const [camp, other] = SIDES.filter((at) => camps[at]?.members.some((it) => players.includes(it)))
  return other === undefined ? camp : undefined
}

/** The side that fights for a camp. A battle between two of its own players has none. */
export function sideOfCamp(
  campaign: Campaign,
  { sides }: Battle,
  camp: SideIndex,
): SideIndex | undefined {
  const [side, other] = SIDES.filter((at) => campOf(campaign, sides[at]) === camp)
  return other === undefined ? side : undefined
}

export interface Episode {
  round: number
  chapter: Chapter
  /** The camp that has won more of the round's battles so far; null if they are level. */
  winner: SideIndex | null
  turn: Turn
  settled: boolean
}

export const episodesOf = memoized((campaign: Campaign): Episode[] => {
  return campaign.rounds.flatMap(({ chapterId, battles }, index) => {
    const chapter = campaign.story.find(({ id }) => id === chapterId)
    if (!chapter) return []
    const round = index + 1
    const isOutsider = ({ guest, voided }: Player): boolean => Boolean(guest ?? voided)
    const counted = battles.filter(
      ({ sides }) => !sides.some((side) => playersOn(campaign, side).every(isOutsider)),
    )
    const winsOf = (camp: SideIndex): number =>
      counted.filter((battle) => {
        const side = winnerOf(campaign, battle, round)
        return side !== undefined && side === sideOfCamp(campaign, battle, camp)
      }).length
    const winner = higherSide(bySide(winsOf))
    const turn: Turn = winner === null ? 'draw' : winner === 0 ? 'first' : 'second'
    return { round, chapter, winner, turn, settled: battles.length > 0 && battles.every(isSettled) }
  })
})

export function sequelOf({ story }: Campaign, episode: Episode | undefined): Chapter | undefined {
  return episode ? story.find(({ id }) => id === episode.chapter.next?.[episode.turn]) : story[0]
}

/** The chapter of the next round. Undefined once the story is over. */
export function nextChapter(campaign: Campaign): Chapter | undefined {
  return sequelOf(campaign, episodesOf(campaign).at(-1))
}

/** In a battle of the next round, the side whose camp won the last chapter and so has the edge. */
export function favouredSide(past: Campaign, battle: Battle): SideIndex | undefined {
  const camp = episodesOf(past).at(-1)?.winner ?? null
  return camp === null ? undefined : sideOfCamp(past, battle, camp)
}
