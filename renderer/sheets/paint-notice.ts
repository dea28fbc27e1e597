import { COLOURS } from '../../shared/campaign/model/heraldry'
import type { Player } from '../../shared/campaign/model/schema'
import { clipped } from '../../shared/core/names'
import { CHARGES, SHIELD } from '../../shared/figures/arms-shapes'
import type { Notice } from '../../shared/sheets/news/tables'

const [WIDTH, MARGIN, HEAD, ROW, DETAIL] = [640, 22, 78, 34, 190]
const FOOT_ROW = 24
/** As much of a note as fits across the card, broken at a space if it has one. */
const FOOT_LINE = /\S.{0,79}(?= |$)|\S.{79}/gu
const INKS = {
  paper: '#f5efe2',
  ink: '#28221b',
  soft: '#62574a',
  line: '#d6cab1',
  accent: '#8c2b1f',
}
/** Past this, Chromium gives no canvas at all. */
const TALLEST = 30_000

/** Paints a notice as a card for a chat, at twice its size where that fits. */
export function paintNotice(
  canvas: HTMLCanvasElement,
  { title, subtitle, lines, notes }: Notice,
  versus: string,
): void {
  const foot = notes.flatMap((note) => note.match(FOOT_LINE) ?? [])
  const height = HEAD + ROW * lines.length + FOOT_ROW * foot.length + MARGIN / 2
  const scale = Math.min(2, TALLEST / height)
  Object.assign(canvas, { width: WIDTH * scale, height: height * scale })
  const brush = canvas.getContext('2d')
  if (!brush) return
  brush.scale(scale, scale)
  const painter = new Painter(brush)
  painter.band(0, height, INKS.paper, 0)
  painter.write(clipped(title, 60), MARGIN, 28, { font: "600 23px 'Source Serif 4'" })
  painter.write(subtitle, MARGIN, 55, { ink: INKS.soft })
  painter.band(HEAD - 4, 2, INKS.accent)

  for (const [at, { figure, sides, detail }] of lines.entries()) {
    const y = HEAD + ROW * (at + 0.5)
    painter.write(figure, MARGIN + 24, y, { font: "600 17px 'Source Serif 4'", align: 'right' })
    painter.writeSides(sides, versus, y)
    painter.write(clipped(detail, 36), WIDTH - MARGIN, y, {
      ink: INKS.soft,
      align: 'right',
      room: DETAIL,
    })
    painter.band(y + ROW / 2, 1, INKS.line)
  }
  for (const [at, line] of foot.entries()) {
    painter.write(line, MARGIN, HEAD + ROW * lines.length + FOOT_ROW * (at + 0.7), {
      ink: INKS.soft,
    })
  }
}

interface Lettering {
  font?: string
  ink?: string
  align?: CanvasTextAlign
  room?: number
}

class Painter {
  constructor(private readonly brush: CanvasRenderingContext2D) {}

  band(y: number, height: number, ink: string, inset = MARGIN): void {
    this.brush.fillStyle = ink
    this.brush.fillRect(inset, y, WIDTH - 2 * inset, height)
  }

  /** Gives the width that it took. */
  write(text: string, x: number, y: number, lettering: Lettering = {}): number {
    const {
      font = "400 16px 'Source Sans 3'",
      ink = INKS.ink,
      align = 'left',
      room = WIDTH - 2 * MARGIN,
    } = lettering
    Object.assign(this.brush, { font, fillStyle: ink, textAlign: align, textBaseline: 'middle' })
    this.brush.fillText(text, x, y, room)
    return Math.min(this.brush.measureText(text).width, room)
  }

  writeSides(sides: Player[][], versus: string, y: number): void {
    let x = MARGIN + 36
    const room = (WIDTH - MARGIN - DETAIL - x - 60 * (sides.length - 1)) / sides.flat().length - 30
    for (const [at, players] of sides.entries()) {
      if (at > 0) x += this.write(versus, x, y, { ink: INKS.soft }) + 8
      for (const player of players) {
        this.#arms(player, x, y - 10)
        const name = clipped(player.name, Math.max(Math.floor(room / 6.5), 3))
        x +=
          this.write(name, x + 22, y, {
            font: "600 16px 'Source Sans 3'",
            room: Math.max(room, 16),
          }) + 30
      }
    }
  }

  #arms({ colour, emblem }: Player, x: number, y: number): void {
    const { brush } = this
    brush.save()
    brush.transform(0.85, 0, 0, 0.85, x, y)
    brush.fillStyle = COLOURS[colour]
    brush.fill(new Path2D(SHIELD))
    brush.fillStyle = '#fff'
    brush.fill(new Path2D(CHARGES[emblem]))
    brush.restore()
  }
}
