/** The test tables. Neveu's were attachments and are lost, so the defaults are ours. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { firstDuplicate } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { typedName } from '../../core/names'
import { present } from '../../core/result'
import { faultless } from '../../core/validate'
import { FACES } from '../../dice/roll'

/** From the best down. Red takes every box below orange. */
export const ZONES = ['green', 'yellow', 'orange', 'red'] as const
export type Zone = (typeof ZONES)[number]
export const BOUNDED_ZONES = ['green', 'yellow', 'orange'] as const

export const REACTIONS = ['hold', 'fall-back', 'flee', 'rout'] as const
export type Reaction = (typeof REACTIONS)[number]

export const BONUSES = ['leader', 'commander', 'activationPoint'] as const

/** An action that needs this can never pass. */
export const NEVER = 7

const bonus = z.int().min(-20).max(20)
const lineSchema = z.object({
  id: z.string().min(1).max(40),
  /** Absent where the line is one of ours, and is named in each language. */
  name: typedName.optional(),
})
export type TableLine = z.infer<typeof lineSchema>

const qualitySchema = lineSchema.extend({
  /** The lowest box of each zone. */
  from: z.record(z.enum(BOUNDED_ZONES), z.int().min(-20).max(LIMITS.strengthPoints)),
})
export type Quality = z.infer<typeof qualitySchema>

const shapeSchema = z.object({
  qualities: z.array(qualitySchema).min(1).max(LIMITS.moraleLines),
  /** The die that an action needs, by zone. */
  action: z.record(z.enum(ZONES), z.int().min(1).max(NEVER)),
  /** What each face of the die gives, by zone. */
  morale: z.record(z.enum(ZONES), z.array(z.enum(REACTIONS)).max(FACES.length)),
  modifiers: z.array(lineSchema.extend({ value: bonus })).max(LIMITS.moraleLines),
  bonuses: z.record(z.enum(BONUSES), bonus),
})
export type MoraleTables = z.infer<typeof shapeSchema>

export const moraleTablesSchema = faultless(
  shapeSchema,
  (tables) => holeIn(tables) ?? overlapIn(tables) ?? repeatIn(tables),
)

export const DEFAULT_TABLES: MoraleTables = {
  qualities: [
    { id: 'elite', from: { green: 5, yellow: 3, orange: 2 } },
    { id: 'line', from: { green: 7, yellow: 5, orange: 3 } },
    { id: 'militia', from: { green: 9, yellow: 6, orange: 4 } },
  ],
  action: { green: 2, yellow: 3, orange: 5, red: 6 },
  morale: {
    green: ['fall-back', 'hold', 'hold', 'hold', 'hold', 'hold'],
    yellow: ['flee', 'fall-back', 'hold', 'hold', 'hold', 'hold'],
    orange: ['rout', 'flee', 'fall-back', 'fall-back', 'hold', 'hold'],
    red: ['rout', 'rout', 'flee', 'flee', 'fall-back', 'hold'],
  },
  modifiers: [
    { id: 'cover', value: 1 },
    { id: 'supported', value: 1 },
    { id: 'square', value: 2 },
    { id: 'disordered', value: -1 },
    { id: 'friendRouting', value: -1 },
    { id: 'flank', value: -2 },
  ],
  bonuses: { leader: 1, commander: 2, activationPoint: 2 },
}

export function lineName(
  list: 'qualities' | 'modifiers',
  { id, name }: TableLine,
): string | Message {
  const isOurs = DEFAULT_TABLES[list].some((line) => line.id === id)
  return name ?? (isOurs ? say(`morale.${list}.${id}`) : id)
}

/** A unit whose quality has been taken out of the tables counts as the middle one. */
export function qualityOf({ qualities }: MoraleTables, id: string): Quality {
  return qualities.find((each) => each.id === id) ?? present(qualities[qualities.length >> 1])
}

export function zoneOf(box: number, { from }: Quality): Zone {
  return BOUNDED_ZONES.find((zone) => box >= from[zone]) ?? 'red'
}

export function zoneHole(quality: TableLine, zone: Zone): Message {
  const facts = { quality: lineName('qualities', quality), zone: say(`morale.zone.${zone}`) }
  return say('morale.fault.zoneHole', facts)
}

export const draftTablesSchema = z.object({
  qualities: z.array(lineSchema.extend({ from: z.record(z.string(), z.unknown()).optional() })),
  action: z.record(z.string(), z.unknown()),
  morale: z.record(z.string(), z.array(z.unknown())),
})

/** Asks little of the shape, so that a file with a cell left out is told which. */
export function holeIn(tables: z.infer<typeof draftTablesSchema>): Message | undefined {
  const isBlank = (cell: unknown): boolean => (cell ?? '') === ''
  for (const quality of tables.qualities) {
    const zone = BOUNDED_ZONES.find((each) => isBlank(quality.from?.[each]))
    if (zone) return zoneHole(quality, zone)
  }
  for (const each of ZONES) {
    const zone = say(`morale.zone.${each}`)
    if (isBlank(tables.action[each])) return say('morale.fault.actionHole', { zone })
    const face = FACES.find((it) => isBlank(tables.morale[each]?.[it - 1]))
    if (face) return say('morale.fault.moraleHole', { zone, face })
  }
  return undefined
}

function overlapIn({ qualities }: MoraleTables): Message | undefined {
  const neighbours = [
    ['green', 'yellow'],
    ['yellow', 'orange'],
  ] as const
  for (const quality of qualities) {
    const clash = neighbours.find(([upper, lower]) => quality.from[lower] >= quality.from[upper])
    if (!clash) continue
    const [upper, lower] = clash
    return say('morale.fault.overlap', {
      quality: lineName('qualities', quality),
      upper: say(`morale.zone.${upper}`),
      lower: say(`morale.zone.${lower}`),
      upperFrom: quality.from[upper],
      lowerFrom: quality.from[lower],
    })
  }
  return undefined
}

function repeatIn({ qualities, modifiers }: MoraleTables): Message | undefined {
  const [id] = [qualities, modifiers].flatMap(
    (lines) => firstDuplicate(lines.map((line) => line.id)) ?? [],
  )
  return id === undefined ? undefined : say('damage.idTwice', { id })
}
