import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Low, type Adapter } from 'lowdb'
import { z } from 'zod'
import { preferencesSchema, recentFileSchema, REQUESTS, type RecentFile } from '../../shared/api'
import { isRecord, parseJson } from '../../shared/core/json'
import { languageOf } from '../../shared/locales/languages'
import { USUAL_PARTS, usualPaper } from '../../shared/sheets/pack-options'
import { writeDurably } from './durable-write'
import { onDisk } from './faults'
import { createQueue } from './queue'

const RECENT_FILES = 8

export interface Remembered extends z.infer<typeof preferencesSchema> {
  recent: RecentFile[]
  /** The campaign to reopen at launch. */
  lastOpen: string | null
  /** Where the phones were last served. The printed cards hold that address. */
  phones?: { host: string; port: number }
}

/** What the app remembers between launches. No campaign depends on it, so faults are forgiven. */
export class PreferencesFile {
  readonly #queue = createQueue()

  private constructor(private readonly db: Low<Remembered>) {}

  static async open(path: string, locale: string, country: string): Promise<PreferencesFile> {
    const schema = forgivingSchema(locale, country)
    const adapter: Adapter<Remembered> = {
      async read() {
        const json = parseJson(await readFile(path, 'utf8').catch(() => ''))
        return json.ok && isRecord(json.value) ? schema.parse(json.value) : null
      },
      async write(data) {
        await mkdir(dirname(path), { recursive: true })
        await writeDurably(path, JSON.stringify(data, null, '\t'))
      },
    }
    const db = new Low(adapter, schema.parse({}))
    await db.read()
    return new PreferencesFile(db)
  }

  get data(): Readonly<Remembered> {
    return this.db.data
  }

  async set(values: Partial<Remembered>): Promise<void> {
    Object.assign(this.db.data, values)
    await this.#queue(() => onDisk(() => this.db.write()))
  }

  idle(): Promise<void> {
    return this.#queue.idle()
  }

  noteOpened(file: RecentFile): Promise<void> {
    const recent = [file, ...this.#without(file.path)].slice(0, RECENT_FILES)
    return this.set({ recent, lastOpen: file.path })
  }

  forget(path: string): Promise<void> {
    return this.set({ recent: this.#without(path) })
  }

  #without(path: string): RecentFile[] {
    return this.data.recent.filter((file) => file.path !== path)
  }
}

function forgivingSchema(locale: string, country: string): z.ZodType<Remembered> {
  const { language, theme, paper, ink, parts } = preferencesSchema.shape
  return z.object({
    language: language.catch(languageOf(locale)),
    theme: theme.catch('system'),
    paper: paper.catch(usualPaper(country)),
    ink: ink.catch('colour'),
    parts: parts.catch(USUAL_PARTS),
    recent: z.array(recentFileSchema).catch([]),
    lastOpen: z.string().nullable().catch(null),
    phones: REQUESTS.openPhones.optional().catch(undefined),
  })
}
