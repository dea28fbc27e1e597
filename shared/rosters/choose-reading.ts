/** Every reader that might fit a text has a try, and the reading that explains it best is taken. */
import { leastBy } from '../core/lists'
import { say } from '../core/message'
import { builderFactionId, factionsFielding } from './builder-names'
import type { Draft } from './finish'
import { readFreeText } from './formats/free-text/read-free-text'
import { signOf } from './formats/free-text/signs'
import { LEGION_TEXT } from './formats/legion-text'
import type { Line } from './formats/lines'
import { NEW_RECRUIT_TEXT } from './formats/newrecruit-text'
import { OWB_TEXT } from './formats/owb-text'
import { TYPED_ORDER } from './formats/typed-order'
import { WARMASTER_TEXT } from './formats/warmaster-text'
import { sumPoints } from './roster'

const BUILDERS = [OWB_TEXT, WARMASTER_TEXT, LEGION_TEXT, NEW_RECRUIT_TEXT, TYPED_ORDER]

export interface Chosen {
  draft: Draft
  /** The text is plainly a list, so its commas do not make it a table without a header. */
  isDistinctive: boolean
}

interface Candidate extends Chosen {
  /** A reader that knows the builder's own marks is believed over a guess, up to this share of unread lines. */
  credit: number
}

function agrees({ stated, units }: Draft): boolean {
  return stated !== undefined && units.length > 0 && stated === sumPoints(units)
}

/** Undefined where nothing reads the text as a list. */
export function chooseReading(lines: Line[]): Chosen | undefined {
  const builders = BUILDERS.filter((format) => format.recognises(lines)).map((format) => ({
    draft: withTotalAmongUnread(format.read(lines), lines),
    isDistinctive: true,
    credit: 0.5,
  }))
  // One Page Rules parts each line with bars, as a table would.
  const hasProfiles = lines.some(({ text }) => / Q\d\+ D\d\+/.test(text))
  const isSettled = builders.some(({ draft }) => agrees(draft) && !draft.unread?.length)
  const guesses = (isSettled ? [] : readFreeText(lines))
    .filter(({ draft, needsATotal }) => !needsATotal || agrees(draft))
    .map(({ draft, isPriceFirst }) => ({
      draft,
      isDistinctive:
        hasProfiles ||
        (isPriceFirst && !lines.some((it) => it.opensAColumn && /\d$/.test(it.text))),
      credit: 0,
    }))
  function doubt({ draft, credit }: Candidate): number {
    const unpriced = draft.units.filter(({ points }) => points === null).length
    const unexplained = ((draft.unread?.length ?? 0) + (credit ? 0 : unpriced)) / lines.length
    return (agrees(draft) ? 0 : 2) + (draft.units.length === 0 ? 4 : 0) + unexplained - credit
  }
  const best = leastBy([...builders, ...guesses], doubt)
  return best && { draft: withAlliedFactions(best.draft), isDistinctive: best.isDistinctive }
}

/** A player may add a total of their own to a builder's text. */
function withTotalAmongUnread(draft: Draft, lines: Line[]): Draft {
  const [first] = lines.flatMap((line) => {
    const sign = draft.unread?.some((it) => it.line === line.number) ? signOf(line) : undefined
    return sign?.kind === 'total' ? { line: line.number, stated: sign.points } : []
  })
  if (!first || (draft.stated ?? first.stated) !== first.stated) return draft
  return {
    ...draft,
    stated: first.stated,
    unread: draft.unread?.filter(({ line }) => line !== first.line),
  }
}

/** Text does not give the faction of an ally or a mercenary, so it is told from the unit's name. */
function withAlliedFactions(draft: Draft): Draft {
  const host = builderFactionId(draft.faction ?? '')
  const unknown: string[] = []
  const units = draft.units.map((unit) => {
    if (!host || (unit.category !== 'allies' && unit.category !== 'mercenaries')) return unit
    const [faction, other] = factionsFielding(unit.name).filter((id) => id !== host)
    if (faction && !other) return { ...unit, faction }
    unknown.push(unit.name)
    return unit
  })
  const warnings = unknown.length > 0 ? [say('list.alliesUnknown', { units: unknown })] : []
  return { ...draft, units, warnings: [...(draft.warnings ?? []), ...warnings] }
}
