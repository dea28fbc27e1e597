/** Turns `.ros` XML into the tree that New Recruit writes as JSON, so that one reader serves both. */
import type { XmlElement } from '@rgrove/parse-xml'
import { ok, refuse, type Result } from '../../core/result'
import { childrenOf, localName, readXml } from './xml'

export function parseRosterXml(text: string): Result<unknown> {
  const root = readXml(text)
  if (!root.ok && root.refusal.key !== 'input.tooManyTags' && !/<(\w+:)?roster[\s>]/.test(text)) {
    return refuse('list.unknownFormat')
  }
  if (!root.ok) return root
  const kind = localName(root.value)
  if (kind === 'catalogue' || kind === 'gameSystem') return refuse('list.gameData')
  if (kind !== 'roster') return refuse('list.unknownFormat')
  return ok({ roster: toTree(root.value) })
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
