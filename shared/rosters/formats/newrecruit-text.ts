/** New Recruit's text: the full and simple exports. Its other styles are read as free text. */
import { sum, unique } from '../../core/lists'
import type { Draft } from '../finish'
import { label } from '../label'
import { categoryFor } from '../sections'
import {
  anyCase,
  asUnread,
  FIGURE,
  POINTS_WORD,
  readFigure,
  splitCount,
  splitOptions,
  toUnit,
} from './lines'
import type { Line, TextFormat } from './lines'

const FOOTER = /^created with new ?recruit/i
const PRICE = String.raw`\[(?<points>${FIGURE}) ?${POINTS_WORD}(?:,[^\]]*)?\]`
const TITLE = anyCase(String.raw`^(?<faction>.+) - (?<name>.+?) - ${PRICE}$`)
const UNIT = anyCase(String.raw`^(?<head>[^•#[][^[]*?) ?${PRICE}(?:[:,] ?(?<options>.*))?$`)
const MODELS = /^[•*·-] ?(?<count>\d{1,4}) ?[x×] (?<name>[^[:,]+)[^:,]*[:,]? ?(?<options>.*)$/i
const HEADING = /^(?<level>#+) (?<text>[^[]+)/
const INNER_PRICE = new RegExp(String.raw` ?\[[\d ,.]+ ?${POINTS_WORD}\]`, 'giu')

export const NEW_RECRUIT_TEXT: TextFormat = {
  recognises: (lines) =>
    lines.some(({ text }) => TITLE.test(text) || /^# \+\+ /.test(text) || FOOTER.test(text)),
  read: (lines) => readFull(lines.filter(({ text }) => !FOOTER.test(text))),
}

interface Block {
  line: number
  head: Record<string, string | undefined>
  category?: string
  groups: Record<string, string | undefined>[]
}

function readFull(lines: Line[]): Draft {
  const titleLine = lines.find(({ text }) => TITLE.test(text))
  const blocks: Block[] = []
  const left: Line[] = []
  let category: string | undefined
  for (const line of lines.filter((each) => each !== titleLine)) {
    const heading = HEADING.exec(line.text)?.groups
    const group = MODELS.exec(line.text)?.groups
    const head = UNIT.exec(line.text)?.groups
    const block = blocks.at(-1)
    if (heading) category = heading.level === '#' ? undefined : categoryFor(label(heading.text))
    else if (group && block) block.groups.push(group)
    else if (head) blocks.push({ line: line.number, head, category, groups: [] })
    else if (category !== 'Configuration' || /\[\d/.test(line.text)) left.push(line)
  }
  const { faction, name, points } = TITLE.exec(titleLine?.text ?? '')?.groups ?? {}
  const units = blocks.map(({ line, head, category, groups }) => {
    const { count, rest } = splitCount(head.head ?? '')
    // Inner prices overlap, so only the unit's own counts.
    const options = [head, ...groups].flatMap((part) =>
      splitOptions((part.options ?? '').replace(INNER_PRICE, '')),
    )
    const models = sum(groups.map((group) => Number(group.count))) || count
    return toUnit({
      line,
      name: rest,
      models,
      points: readFigure(head.points),
      category,
      options: unique(options),
    })
  })
  return {
    format: 'newrecruit-text',
    name,
    faction,
    stated: readFigure(points),
    units,
    unread: left.map(asUnread),
  }
}
