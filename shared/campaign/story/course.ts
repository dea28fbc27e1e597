/** How far the story has gone, and by which outcomes. */
import { sum } from '../../core/lists'
import { bySide, higherSide, type SideIndex } from '../../core/pair'
import type { Chapter, Turn } from '../model/chapters'
import { isSettled, playerOf, playersOn } from '../model/lookup'
import type { Campaign, Player, Side } from '../model/schema'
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

export function campOf(campaign: Campaign, { seats: [first] }: Side): SideIndex | undefined {
  const player = first && playerOf(campaign, first.playerId)
  const camp = campsOf(campaign).findIndex(({ members }) => player && members.includes(player))
  return camp === 0 || camp === 1 ? camp : undefined
}

export interface Episode {
  round: number
  chapter: Chapter
  /** The camp that has won more of the round's battles so far; null if they are level. */
  winner: SideIndex | null
  turn: Turn
  settled: boolean
}

export function episodesOf(campaign: Campaign): Episode[] {
  return campaign.rounds.flatMap(({ chapterId, battles }, index) => {
    const chapter = campaign.story.find(({ id }) => id === chapterId)
    if (!chapter) return []
    const round = index + 1
    const isOutsider = ({ guest, voided }: Player): boolean => Boolean(guest ?? voided)
    const counted = battles.filter(
      ({ sides }) => !sides.some((side) => playersOn(campaign, side).every(isOutsider)),
    )
    const victors = counted.map((battle) => {
      const side = winnerOf(campaign, battle, round)
      return side === undefined ? undefined : campOf(campaign, battle.sides[side])
    })
    const winner = higherSide(bySide((camp) => sum(victors.map((each) => Number(each === camp)))))
    const turn: Turn = winner === null ? 'draw' : winner === 0 ? 'first' : 'second'
    return { round, chapter, winner, turn, settled: battles.length > 0 && battles.every(isSettled) }
  })
}

export function sequelOf({ story }: Campaign, episode: Episode | undefined): Chapter | undefined {
  return episode ? story.find(({ id }) => id === episode.chapter.next?.[episode.turn]) : story[0]
}

/** The chapter of the next round, and the camp that has its edge. Undefined once the story is over. */
export function nextChapter(
  campaign: Campaign,
): { chapter: Chapter; favoured?: SideIndex } | undefined {
  const last = episodesOf(campaign).at(-1)
  const chapter = sequelOf(campaign, last)
  return chapter && { chapter, favoured: last?.winner ?? undefined }
}
