/** A story is a list of chapters, from the first, each leading to others by its outcome. */
import { z } from 'zod'
import { CONDITIONS } from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { firstDuplicate, unique } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { SIDES } from '../../core/pair'
import { faultless, setOf } from '../../core/validate'
import { wordedName, wordedProse } from '../../core/wording'
import { scenarioIdSchema } from './custom-scenarios'
import { idSchema } from './ids'

/** Which camp won the round. */
export const TURNS = ['first', 'draw', 'second'] as const
export type Turn = (typeof TURNS)[number]

const chapterSchema = z.object({
  id: idSchema,
  title: wordedName,
  text: wordedProse,
  scenario: scenarioIdSchema,
  conditions: setOf(z.enum(CONDITIONS)),
  /** The camp that attacks, where the scenario does not roll for it. */
  attacker: z.literal(SIDES),
  /** For the camp that won the chapter before: more budget, in percent, and the choice of role. */
  edgeBudget: z.int().min(0).max(100),
  edgeRole: z.boolean(),
  /** The chapter that follows each outcome. An outcome that has none ends the story. */
  next: z.partialRecord(z.enum(TURNS), idSchema).optional(),
})
export type Chapter = z.infer<typeof chapterSchema>

export function sequelsOf({ next = {} }: Chapter): string[] {
  return unique(Object.values(next))
}

/** The most chapters that can come before each chapter; undefined for a story with a loop. */
export function depthsOf(chapters: Chapter[]): Map<string, number> | undefined {
  const depths = new Map(chapters.slice(0, 1).map(({ id }) => [id, 0]))
  let reached = chapters.slice(0, 1)
  for (let depth = 1; reached.length > 0; depth++) {
    if (depth > chapters.length) return undefined
    const sequels = new Set(reached.flatMap(sequelsOf))
    reached = chapters.filter(({ id }) => sequels.has(id))
    for (const { id } of reached) depths.set(id, depth)
  }
  return depths
}

function leadsBackToItself(chapters: Chapter[], start: Chapter): boolean {
  const reached = new Set(sequelsOf(start))
  for (const id of reached) {
    for (const sequel of chapters.filter((it) => it.id === id).flatMap(sequelsOf)) {
      reached.add(sequel)
    }
  }
  return reached.has(start.id)
}

function storyFault(chapters: Chapter[]): Message | undefined {
  const ids = chapters.map(({ id }) => id)
  const twice = firstDuplicate(ids)
  if (twice) return say('damage.idTwice', { id: twice })
  for (const { title, next } of chapters) {
    const turn = next && TURNS.find((each) => next[each] && !ids.includes(next[each]))
    if (turn) return say('story.fault.deadEnd', { title, turn: say(`story.turn.${turn}`) })
  }
  const looping = chapters.find((chapter) => leadsBackToItself(chapters, chapter))
  if (looping) return say('story.fault.loop', { title: looping.title })
  const depths = depthsOf(chapters)
  const unreached = chapters.find(({ id }) => !depths?.has(id))
  return unreached && say('story.fault.unreached', { title: unreached.title })
}

export const storySchema = faultless(z.array(chapterSchema).max(LIMITS.chapters), storyFault)
