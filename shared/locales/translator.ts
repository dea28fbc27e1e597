/** Turns messages into sentences, from whichever catalogue it is given. It loads none itself. */
import { isRecord } from '../core/json'
import { textIn, type Language } from '../core/language'
import { isMessage, type Fact, type Facts, type Message } from '../core/message'
import { present } from '../core/result'
import type { Wording } from '../core/wording'
import type { MessageKey } from './catalogue'
import type * as en from './en'

/** Puts messages, numbers and dates into a language. */
export interface Words {
  readonly language: Language
  t: (key: MessageKey, facts?: Facts) => string
  /** For a message that was made elsewhere. */
  tell: (message: Message) => string
  text: (wording: Wording) => string
  number: (value: number) => string
  /** With its sign, for a difference. */
  signed: (value: number) => string
  /** A chance from 0 to 1. Only the impossible is 0 %, and only the certain 100 %. */
  percent: (chance: number) => string
  list: (items: string[]) => string
  /** From `2026-03-14`. */
  date: (day: string) => string
}

/**
 * A slot is `{{name}}`; `{{name, date}}` for a day that each language writes in its own way; or
 * `{{name, point|points}}` for a figure with the noun that agrees with it.
 */
const SLOT = /\{\{(\w+)(?:(, date)|, ([^|}]+)\|([^}]+))?\}\}/g

export type Catalogue = typeof en

/** Both functions are asked at each use, so that words can follow a preference. */
export function wordsFrom(catalogueNow: () => Catalogue, languageNow: () => Language): Words {
  const number = (value: number): string => formatsOf(catalogueNow()).number.format(value)
  const list = (items: string[]): string => formatsOf(catalogueNow()).list.format(items)

  const date = (day: string): string =>
    formatsOf(catalogueNow())
      .date()
      .format(new Date(`${day}T00:00:00Z`))

  function spell(fact: Fact | undefined): string | undefined {
    if (typeof fact === 'number') return number(fact)
    if (Array.isArray(fact)) return list(fact)
    if (isMessage(fact)) return tell(fact)
    return typeof fact === 'object' ? textIn(languageNow(), fact) : fact
  }

  /** One pass fills the slots, so a user's text is never read as part of a template. */
  function tell({ key, facts = {} }: Message): string {
    const template = templateOf(key, catalogueNow(), facts.count)
    return template.replace(
      SLOT,
      (slot, name: string, asDate?: string, one?: string, other?: string) => {
        const fact = facts[name]
        const text = spell(fact) ?? slot
        if (other) {
          return `${text} ${typeof fact === 'number' && pluralForm(fact, catalogueNow()) === 'one' ? one : other}`
        }
        return asDate && !Number.isNaN(Date.parse(`${text}T00:00:00Z`)) ? date(text) : text
      },
    )
  }

  return {
    get language() {
      return languageNow()
    },
    t: (key, facts) => tell({ key, facts }),
    tell,
    text: (wording) => textIn(languageNow(), wording),
    number,
    list,
    percent: (chance) => percentOf(chance, formatsOf(catalogueNow()).percent),
    signed: (value) => (value > 0 ? `+${number(value)}` : number(value).replace('-', '−')),
    date,
  }
}

function percentOf(chance: number, format: Intl.NumberFormat): string {
  if (chance > 0 && chance < 0.005) return `<\u00a0${format.format(0.01)}`
  if (chance < 1 && chance >= 0.995) return `>\u00a0${format.format(0.99)}`
  return format.format(chance)
}

function templateOf(key: string, catalogue: Catalogue, count: Fact | undefined): string {
  const { templates } = formatsOf(catalogue)
  const wanted = typeof count === 'number' ? `${key}_${pluralForm(count, catalogue)}` : key
  let template = templates.get(wanted)
  if (template === undefined) {
    const typed = [wanted, key, 'app.unknownText'].map((each) => lookUp(each, catalogue))
    template = withUnbrokenSpaces(present(typed.find((text) => text !== undefined)), catalogue)
    templates.set(wanted, template)
  }
  return template
}

/** French has a third form for whole millions, which no text of ours needs. */
function pluralForm(count: number, catalogue: Catalogue): 'one' | 'other' {
  return formatsOf(catalogue).plural.select(Math.abs(count)) === 'one' ? 'one' : 'other'
}

function lookUp(key: string, catalogue: Catalogue): string | undefined {
  const found = key
    .split('.')
    .reduce<unknown>((branch, name) => (isRecord(branch) ? branch[name] : undefined), catalogue)
  return typeof found === 'string' ? found : undefined
}

/** The catalogue is typed with plain spaces; those before a unit or by French punctuation must not break. */
function withUnbrokenSpaces(text: string, catalogue: Catalogue): string {
  const spaced = text.replace(/(\d|\}\}) (?=cm\b|%)/g, '$1\u00a0')
  const isFrench = catalogue.language.locale.startsWith('fr')
  return isFrench ? spaced.replace(/ (?=[:;!?»])|(«) /g, '$1\u00a0') : spaced
}

interface Formats {
  number: Intl.NumberFormat
  percent: Intl.NumberFormat
  list: Intl.ListFormat
  date: () => Intl.DateTimeFormat
  plural: Intl.PluralRules
  /** Those used so far, ready to fill. */
  templates: Map<string, string>
}

const formats: Partial<Record<string, Formats>> = {}

function formatsOf(catalogue: Catalogue): Formats {
  const { locale } = catalogue.language
  let date: Intl.DateTimeFormat | undefined
  return (formats[locale] ??= {
    // Players write 2000 points, not 2,000.
    number: new Intl.NumberFormat(locale, { useGrouping: 'min2', maximumFractionDigits: 2 }),
    percent: new Intl.NumberFormat(locale, { style: 'percent' }),
    list: new Intl.ListFormat(locale),
    // It takes 20 ms to make, and a launch has no date to write.
    date: () => (date ??= new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' })),
    plural: new Intl.PluralRules(locale),
    templates: new Map(),
  })
}
