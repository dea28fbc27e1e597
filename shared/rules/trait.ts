import type { ListedUnit } from '../rosters/roster'

/** The list in which a unit stands. */
export interface ListContext {
  units: readonly ListedUnit[]
  faction: string | null
}

/** For each trait that a rule set needs, how to guess it from a unit and its list. */
export type Guesses<Traits, Context = ListContext> = {
  [Name in keyof Traits]: (unit: ListedUnit, context: Context) => Traits[Name]
}
