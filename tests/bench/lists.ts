/** Files that are far past a limit, each answered by the whole command within a 1 GB heap. */
import { writeFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { range } from '../../shared/core/lists'
import { bivouac, PLAIN_ENV } from '../support/cli'
import { rosz } from '../support/lists'
import { againstLimit, inTurns } from './measure'

function hugeWorkbook() {
  const cells = '<c t="inlineStr"><is><t>a</t></is></c>' + '<c><v>1</v></c>'.repeat(99)
  const rows = range(10_000).map((at) => `<row r="${at + 1}">${cells}</row>`)
  return zipSync({
    'xl/workbook.xml': strToU8(
      '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>',
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
    ),
  })
}

export async function listRows({ folder }) {
  const files = {
    'a .rosz of empty tags': rosz(`<roster>${'<a/>'.repeat(4_900_000)}</roster>`),
    'a workbook of 10,000 × 100': hugeWorkbook(),
    'a text of 9,000 units': '20 Spearmen, shields 180 pts\n'.repeat(9000),
  }
  const env = { ...PLAIN_ENV, NODE_OPTIONS: '--max-old-space-size=1024' }
  const rows = []
  for (const [work, content] of Object.entries(files)) {
    const path = folder.at('too-large')
    writeFileSync(path, content)
    const [time] = await inTurns(3, () => {
      const { status, stderr } = bivouac(['roster', path], { env })
      if (status !== 1 || !stderr.includes('limit')) throw new Error(`${work}: ${status} ${stderr}`)
    })
    rows.push(againstLimit(`refuse ${work}`, time, 5000))
  }
  return rows
}
