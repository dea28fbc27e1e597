import type { ListedUnit } from '../rosters/roster'

/** For each trait that a rule set needs, how to guess it from a unit and its list. */
export type Guesses<Traits> = {
  [Name in keyof Traits]: (unit: ListedUnit, list: readonly ListedUnit[]) => Traits[Name]
}
