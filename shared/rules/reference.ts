/** Where a statement comes from, when it is not simply the author's. */
export type Provenance = 'reading' | 'ours' | 'secondHand'

/** One rule as it is shown: its words are in the locales, under `<set>.rule.<id>`. */
export interface RuleEntry {
  id: string
  /** By id, under `<set>.note.<id>`. */
  notes?: Record<string, Provenance>
  /** The settings that bend this rule. */
  options?: readonly string[]
  /** A setting without which the rule is not played, and so is left off a round's sheets. */
  onlyWith?: string
}

export interface RuleReference {
  set: string
  rules: readonly RuleEntry[]
  /** The id of the rule that says how a battle is scored, which a player's briefing repeats. */
  scoring?: string
}
