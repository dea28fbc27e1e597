/**
 * What a rule set tells the campaign about itself. It is kept apart from the rule set's steps, so
 * that reading a campaign loads no referee, and the campaign never has to name a rule set.
 */
import type { z } from 'zod'
import type { Message } from '../core/message'
import type { Result } from '../core/result'
import type { AnySchema } from '../core/validate'
import type { Game } from '../rosters/games'
import type { ListedUnit } from '../rosters/roster'
import type { UnitKind } from '../rosters/unit-kind'
import type { TableLayout } from '../table/layout'
import type { Measure, Role } from './field'
import type { RuleReference } from './reference'

/**
 * Named values, any of which a stored file may lack. A default fills the gap, so it must keep the
 * behaviour from before its field existed, and it never changes once released.
 */
export interface Fields<Shape extends z.ZodRawShape> {
  shape: Shape
  defaults: z.output<z.ZodObject<Shape>>
}

export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  defaults: Fields<Shape>['defaults'],
): Fields<Shape> {
  return { shape, defaults }
}

export type ValuesOf<Group extends { defaults: object }> = Group['defaults']

/** The list in which a unit stands. */
export interface ListContext {
  units: readonly ListedUnit[]
  faction: string | null
}

/** For each trait that a rule set needs, how to guess it from a unit and its list. */
export type Guesses<Traits, Context = ListContext> = {
  [Name in keyof Traits]: (unit: ListedUnit, context: Context) => Traits[Name]
}

/** The traits that are asked of each unit, and of each side's commander. */
export interface AskedTraits<Name> {
  unit: Name[]
  leader: Name[]
}

/** A unit of a stored roster, with the traits that the organizer has set. */
export interface RosterUnit<Traits> {
  id: string
  models: number
  attachedTo?: string
  traits?: Partial<Traits>
}

/** By how many steps a unit's honours and scars move each figure. */
export type MarkSteps = Record<'quality' | 'strengthPoints' | 'command' | 'vision', number>

/** A command that changes only what its rule set stores in the campaign. */
export interface StoredEdit<Stored, Schema extends AnySchema> {
  schema: Schema
  apply(draft: Stored, input: z.output<Schema>): Result<Message>
}

export function storedEditsFor<Stored>(): <Schema extends AnySchema>(
  schema: Schema,
  apply: StoredEdit<Stored, Schema>['apply'],
) => StoredEdit<Stored, Schema> {
  return (schema, apply) => ({ schema, apply })
}

interface Definition<Traits, Options, Stored> {
  id: string
  reference: RuleReference
  /** Dated settings, which a battle copies when its desk opens. */
  options?: Fields<z.ZodRawShape>
  traits?: Fields<z.ZodRawShape>
  guesses?: Guesses<Traits, never>
  asks: AskedTraits<keyof Traits | 'kind'>
  /** What its guesses read, besides the list. */
  guessContext?(options: Options, stored: Stored): object
  /** Fields of the campaign itself, with what a new or an older campaign starts from. */
  stored?: Fields<z.ZodRawShape> & { outlivesTheSeason?: boolean }
  edits?: Record<string, StoredEdit<Stored, AnySchema>>
  /** What it has had an army buy, on top of its list. */
  extraPoints?(roster: { units: readonly RosterUnit<Traits>[]; lights?: number }): number
  /** The traits that a unit takes from the rest of its roster. */
  traitsInRoster?(unit: RosterUnit<Traits>, units: readonly RosterUnit<Traits>[]): Partial<Traits>
  /** The steps of marks that mean something under it. */
  readsSteps?: (keyof MarkSteps)[]
  /** The traits that honours and scars change. */
  markedTraits?(traits: Traits, steps: MarkSteps, options: Options): Partial<Traits>
}

/** A battle plays one scenario. */
export interface ScenarioDefinition<Traits, Options, Stored = unknown> extends Definition<
  Traits,
  Options,
  Stored
> {
  role: 'scenario'
  /** Whether the organizer names the attacker; otherwise the players roll for it. */
  assignedRoles: boolean
  /** If it counts points of its own, what one is usually worth in victory points. */
  pointWorth?: number
  /** Whether an army can rout, and then at best draw. */
  canRout?: boolean
  /** Its table before any battle is set on it. */
  emptyTable(options: Options): TableLayout
  /** What a side's troops lack for its role. */
  shortcoming?(
    role: Role,
    troops: (Traits & { kind: UnitKind })[],
    names: string[],
  ): Message | undefined
}

/** A battle may add any conditions to its scenario, and a campaign may do without them all. */
export interface ConditionDefinition<Traits, Options, Stored = unknown> extends Definition<
  Traits,
  Options,
  Stored
> {
  role: 'condition'
  /** A new campaign of this game uses it, and may have it in every battle. */
  usualIn?: { game: Game; inEveryBattle: boolean }
  /** Those of its traits that are checked as a battle opens. */
  musters?: (keyof Traits)[]
  /** What losses are counted in, if not models. */
  measure?: Measure
  /** The chance, in percent, that a newly paired table has it. */
  chance?(options: Options): number
}
