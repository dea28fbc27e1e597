/** Commands for custom scenarios, and for the story that strings scenarios together. */
import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { allOf, ok, refuse, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { storySchema } from '../model/chapters'
import {
  draftScenarioSchema,
  scenarioIdSchema,
  soundScenarioSchema,
  type StoredScenario,
} from '../model/custom-scenarios'
import type { Campaign } from '../model/schema'
import { scenariosReferredTo } from '../scenarios/references'
import { findScenario } from '../scenarios/scenarios'
import { defineCommand, newId, snapshot } from './define'

const scenarioId = scenarioIdSchema

export function findCustomScenario({ scenarios }: Campaign, id: string): Result<StoredScenario> {
  const script = scenarios.find((each) => each.id === id)
  return script ? ok(script) : refuse('library.gone')
}

/** Adds a custom scenario: a new one, a copy, or one from a file. */
const addScenario = defineCommand(
  z.object({ scenario: soundScenarioSchema }),
  ({ draft }, { scenario }) => {
    if (draft.scenarios.length >= LIMITS.scenarios) {
      return refuse('library.tooMany', { limit: LIMITS.scenarios })
    }
    draft.scenarios.push({ id: newId(draft, 'scenario'), ...scenario })
    return ok(say('change.scenarioAdded', { name: scenario.name }))
  },
)

const editScenario = defineCommand(
  z.object({ scenarioId, changes: draftScenarioSchema.extend({ retired: z.boolean() }).partial() }),
  ({ draft }, { scenarioId, changes }) => {
    const script = findCustomScenario(draft, scenarioId)
    if (!script.ok) return script
    const sound = validate(soundScenarioSchema, snapshot(Object.assign(script.value, changes)))
    return sound.ok ? ok(say('change.edited', { name: sound.value.name })) : sound
  },
)

const removeScenario = defineCommand(
  z.object({ scenarioId }),
  ({ draft, before }, { scenarioId }) => {
    const script = findCustomScenario(draft, scenarioId)
    if (!script.ok) return script
    const { name } = snapshot(script.value)
    if (scenariosReferredTo(before).includes(scenarioId)) {
      script.value.retired = true
      return ok(say('change.retired', { name }))
    }
    draft.scenarios.splice(draft.scenarios.indexOf(script.value), 1)
    return ok(say('change.removed', { name }))
  },
)

const setStory = defineCommand(
  z.object({ chapters: storySchema }),
  ({ draft, before }, { chapters }) => {
    const known = allOf(chapters.map(({ scenario }) => findScenario(before, scenario)))
    if (!known.ok) return known
    const lost = before.story.find(
      ({ id }) =>
        before.rounds.some(({ chapterId }) => chapterId === id) &&
        !chapters.some((it) => it.id === id),
    )
    if (lost) return refuse('story.fault.played', { title: lost.title })
    // Replace only changed chapters, so that the history does not keep the whole story each time.
    for (const [at, chapter] of chapters.entries()) {
      if (!isSameJson(chapter, snapshot(draft.story[at]))) draft.story[at] = chapter
    }
    draft.story.length = chapters.length
    return ok(say('change.storyEdited'))
  },
)

export const scenarioCommands = { addScenario, editScenario, removeScenario, setStory }
