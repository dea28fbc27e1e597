/** Changes to the shape of a story that leave no branch dead. */
import { freshId } from '../../core/lists'
import { sequelsOf, type Chapter, type Turn } from '../model/chapters'

export function blankChapter(chapters: Chapter[], title: string, scenario: string): Chapter {
  const id = freshId('chapter', chapters)
  return {
    id,
    title,
    text: '',
    scenario,
    conditions: [],
    attacker: 0,
    edgeBudget: 0,
    edgeRole: false,
  }
}

/** Links an outcome to a chapter. If `fromId` ended the story, all its outcomes lead there. */
export function linked(chapters: Chapter[], fromId: string, turn: Turn, toId: string): Chapter[] {
  const everyWay = { first: toId, draw: toId, second: toId }
  return chapters.map((it) =>
    it.id === fromId ? { ...it, next: { ...(it.next ?? everyWay), [turn]: toId } } : it,
  )
}

/** Lets one outcome end the story. The chapter's other outcomes lead where they did. */
export function endedOn(chapters: Chapter[], from: Chapter, turn: Turn): Chapter[] {
  const ways = Object.entries(from.next ?? {}).filter(([each]) => each !== turn)
  const next = ways.length > 0 ? Object.fromEntries(ways) : undefined
  return chapters.map((it) => (it.id === from.id ? { ...it, next } : it))
}

/** Adds a sequel. If the outcome was the only way to a chapter, the sequel goes in between. */
export function withSequel(
  chapters: Chapter[],
  from: Chapter,
  turn: Turn,
  sequel: Chapter,
): Chapter[] {
  const story = linked([...chapters, sequel], from.id, turn, sequel.id)
  const displaced = from.next?.[turn]
  const isCutOff = displaced && !story.flatMap(sequelsOf).includes(displaced)
  return isCutOff ? linked(story, sequel.id, turn, displaced) : story
}

/** Removes a chapter. Links to it go to its first sequel, or else where another outcome leads. */
export function without(chapters: Chapter[], gone: Chapter): Chapter[] {
  return chapters
    .filter(({ id }) => id !== gone.id)
    .map((chapter) => {
      const { next, ...leaf } = chapter
      const instead = sequelsOf(gone)[0] ?? sequelsOf(chapter).find((id) => id !== gone.id)
      if (!next || !instead) return leaf
      const ways = Object.entries(next).map(([turn, id]) => [turn, id === gone.id ? instead : id])
      return { ...leaf, next: Object.fromEntries(ways) as Chapter['next'] }
    })
}
