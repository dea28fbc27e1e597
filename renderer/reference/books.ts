import { CONDITION_RULE_SETS } from '../../shared/battle/rule-sets'
import type { Campaign } from '../../shared/campaign/model/schema'
import { houseRules } from '../../shared/campaign/reports/house-rules'
import { scenariosOf, type Scenario } from '../../shared/campaign/scenarios/scenarios'
import { say } from '../../shared/core/message'
import { plainWords } from '../../shared/core/names'
import type { Words } from '../../shared/locales/words'
import { ROLES } from '../../shared/rules/field'
import type { RuleReference } from '../../shared/rules/reference'

interface Entry {
  title: string
  paragraphs: { label?: string; text: string }[]
}

interface Book {
  name: string
  credit?: string
  entries: Entry[]
}

/** The five rule sets whether in use or not, then the campaign's own scenarios and rules. */
export function booksOf(campaign: Campaign, words: Words): Book[] {
  const { t, tell } = words
  const scenarios = scenariosOf(campaign)
  const published = scenarios.flatMap(({ name, credit, reference }) =>
    credit ? { name: tell(name), credit: tell(credit), entries: entriesOf(reference, words) } : [],
  )
  const conditions = CONDITION_RULE_SETS.map(({ id, reference }) => ({
    name: t(`ruleSet.${id}.name`),
    credit: t(`ruleSet.${id}.credit`),
    entries: entriesOf(reference, words),
  }))
  const house = houseRules(campaign).map(({ title, lines }) => ({
    title: tell(title),
    paragraphs: [{ text: lines.map(tell).join(' ') }],
  }))
  return [
    ...published,
    ...conditions,
    {
      name: t('reference.scripts'),
      entries: scenarios.flatMap((scenario) => customEntry(scenario, words)),
    },
    { name: t('sheets.contentOf.rules'), entries: house },
  ]
}

function entriesOf({ set, rules }: RuleReference, { t, tell }: Words): Entry[] {
  return rules.map(({ id, notes = {} }) => ({
    title: tell(say(`${set}.rule.${id}.title`)),
    paragraphs: [
      { text: tell(say(`${set}.rule.${id}.text`)) },
      ...Object.entries(notes).map(([note, provenance]) => ({
        label: t(`provenance.${provenance}`),
        text: tell(say(`${set}.note.${note}`)),
      })),
    ],
  }))
}

function customEntry({ script }: Scenario, { t, text, signed }: Words): Entry[] {
  if (!script) return []
  const orders = ROLES.map((role) => ({
    label: t(`role.${role}`),
    text: text(script[role].orders),
  }))
  const objectives = script.objectives.map((objective) => ({
    label: signed(objective.points),
    text: text(objective.text),
  }))
  return [
    {
      title: text(script.name),
      paragraphs: [{ text: text(script.briefing) }, ...orders, ...objectives],
    },
  ]
}

/** Every word sought must begin one of the entry's, whatever its case and accents. */
export function matches(sought: string[], { name }: Book, { title, paragraphs }: Entry): boolean {
  const known = plainWords([name, title, ...paragraphs.map(({ text }) => text)].join(' '))
  return sought.every((word) => known.some((each) => each.startsWith(word)))
}
