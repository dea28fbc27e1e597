import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { LIMITS } from '../../core/limits'
import { ok, refuse, type Result } from '../../core/result'

const tooDeep = refuse('input.tooDeep', { limit: LIMITS.nestingDepth })

/** The root element. No custom entity is expanded, so a file cannot swell or reach for another. */
export function readXml(text: string): Result<XmlElement> {
  if (countTags(text) > LIMITS.xmlTags) {
    return refuse('input.tooManyTags', { limit: LIMITS.xmlTags })
  }
  try {
    const { root } = parseXml(text.trimStart())
    if (!root) return refuse('list.unknownFormat')
    return isDeeperThan(root, LIMITS.nestingDepth) ? tooDeep : ok(root)
  } catch (error) {
    if (error instanceof RangeError) return tooDeep
    if (!(error instanceof XmlError)) throw error
    const place = { line: error.line, column: error.column }
    if (text.includes('<!ENTITY')) return refuse('input.xmlEntities', place)
    const closed = /<\/(\w+:)?roster\s*>/.test(text)
    return closed ? refuse('input.badXml', place) : refuse('input.cutShort', place)
  }
}

export function localName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(':') + 1)
}

/** An element's child elements, or only those of one name. */
export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const children = element?.children.filter((child) => child instanceof XmlElement) ?? []
  return name === undefined ? children : children.filter((child) => localName(child) === name)
}

function isDeeperThan(element: XmlElement, levels: number): boolean {
  return levels === 0 || childrenOf(element).some((child) => isDeeperThan(child, levels - 1))
}

/** The count stops at the limit, so that a file past it is refused before anything is built. */
export function countTags(text: string): number {
  let count = 0
  for (
    let at = text.indexOf('<');
    at >= 0 && count <= LIMITS.xmlTags;
    at = text.indexOf('<', at + 1)
  ) {
    if (text[at + 1] !== '/') count += 1
  }
  return count
}
