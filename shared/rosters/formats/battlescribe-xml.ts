/** Turns `.ros` XML into the tree that New Recruit writes as JSON, so that one reader serves both. */
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { LIMITS } from '../../core/limits'
import { ok, refuse, type Result } from '../../core/result'

const tooDeep = refuse('input.tooDeep', { limit: LIMITS.nestingDepth })

export function parseRosterXml(text: string): Result<unknown> {
  const root = parseRoot(text)
  if (!root.ok) return root
  const kind = localName(root.value)
  if (kind === 'catalogue' || kind === 'gameSystem') return refuse('list.gameData')
  if (kind !== 'roster') return refuse('list.unknownFormat')
  if (isDeeperThan(root.value, LIMITS.nestingDepth)) return tooDeep
  return ok({ roster: toTree(root.value) })
}

/** The parser expands no custom entity, so a file cannot swell or reach for another. */
function parseRoot(text: string): Result<XmlElement> {
  try {
    const { root } = parseXml(text.trimStart())
    return root ? ok(root) : refuse('list.unknownFormat')
  } catch (error) {
    if (error instanceof RangeError) return tooDeep
    if (!(error instanceof XmlError)) throw error
    if (!/<(\w+:)?roster[\s>]/.test(text)) return refuse('list.unknownFormat')
    const place = { line: error.line, column: error.column }
    const closed = /<\/(\w+:)?roster\s*>/.test(text)
    return closed ? refuse('input.badXml', place) : refuse('input.cutShort', place)
  }
}

function localName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(':') + 1)
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement)
}

function isDeeperThan(element: XmlElement, levels: number): boolean {
  return levels === 0 || childrenOf(element).some((child) => isDeeperThan(child, levels - 1))
}

/** Elements alternate between a thing (`selection`) and a list of things (`selections`). */
function toTree(element: XmlElement): Record<string, unknown> {
  const lists = childrenOf(element).map((list): [string, unknown] => [
    localName(list),
    childrenOf(list).map(toTree),
  ])
  const text = lists.length === 0 && element.text ? { $text: element.text } : {}
  return { ...Object.fromEntries(lists), ...element.attributes, ...text }
}
