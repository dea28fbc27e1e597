/** Tells a campaign that a later release wrote from a damaged one. */
import type { z } from 'zod'
import { isRecord } from '../../core/json'
import { formatPath } from '../../core/validate'
import { campaignSchema, type Campaign } from '../model/schema'
import { scenariosReferredTo } from '../scenarios/references'
import { findScenario } from '../scenarios/scenarios'

type UnknownName = Record<'name' | 'place', string>

const IDENTIFIER = /^[a-z][\w.-]{0,39}$/

/** A rule set, a scenario or a choice that the fields name and this release does not have. */
export function unknownNameIn(fields: unknown): UnknownName | undefined {
  const parsed = campaignSchema.safeParse(fields, { reportInput: true })
  if (parsed.success) return unknownScenario(parsed.data)
  return parsed.error.issues.map(unknownChoice).find(Boolean)
}

function unknownChoice(issue: z.core.$ZodIssue): UnknownName | undefined {
  const name = choiceIn(issue)
  const isName = typeof name === 'string' && IDENTIFIER.test(name)
  return isName ? { name, place: formatPath(issue.path) } : undefined
}

function choiceIn(issue: z.core.$ZodIssue): unknown {
  if (issue.code === 'invalid_value') return issue.input
  if (issue.code === 'unrecognized_keys') return issue.keys[0]
  const isKind = issue.code === 'invalid_union' && issue.discriminator && isRecord(issue.input)
  return isKind ? issue.input[issue.discriminator ?? ''] : undefined
}

/** A scenario that the organizer wrote has a numbered id and is in the file, unless that is damaged. */
function unknownScenario(campaign: Campaign): UnknownName | undefined {
  const name = scenariosReferredTo(campaign).find(
    (id) => !/-\d+$/.test(id) && !findScenario(campaign, id).ok,
  )
  return name === undefined ? undefined : { name, place: 'scenario' }
}
