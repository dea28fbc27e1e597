/** The fonts travel inside a document, so that it looks the same on any machine. */
import { present } from '../core/result'

const FILES = import.meta.glob<string>(
  [
    '../../node_modules/@fontsource/source-sans-3/files/*-3-{latin,latin-ext,greek,cyrillic}-{400,600}-normal.woff2',
    '../../node_modules/@fontsource/source-serif-4/files/*-4-{latin,latin-ext,greek,cyrillic}-600-normal.woff2',
  ],
  { query: '?inline', import: 'default', exhaustive: true },
)

export const FACES = [
  { family: 'Source Sans 3', weight: 400 },
  { family: 'Source Sans 3', weight: 600 },
  { family: 'Source Serif 4', weight: 600 },
]

/** The characters that each further set of files holds. "œ" is in the plain Latin ones. */
const ALPHABETS = {
  'latin-ext': ['0100-0151', '0154-02AF', '1E00-1EFF'],
  greek: ['0370-03FF'],
  cyrillic: ['0400-045F', '0490-0491'],
}

/** Gives the Latin faces, and those of any other alphabet that the text uses. */
export async function fontFacesFor(text: string, faces = FACES): Promise<string> {
  const others = Object.entries(ALPHABETS).filter(([, ranges]) =>
    new RegExp(`[${ranges.join('').replace(/\w{4}/g, '\\u$&')}]`).test(text),
  )
  const rules = faces.flatMap(({ family, weight }) =>
    [['latin', []] as const, ...others].map(async ([alphabet, ranges]) => {
      const name = `${family.toLowerCase().replaceAll(' ', '-')}-${alphabet}-${weight}-normal.woff2`
      const [, load] = present(Object.entries(FILES).find(([path]) => path.endsWith(name)))
      const range =
        ranges.length > 0 ? `unicode-range: ${ranges.map((it) => `U+${it}`).join()};` : ''
      return `@font-face { font-family: '${family}'; font-weight: ${weight}; src: url(${await load()}); ${range} }`
    }),
  )
  return (await Promise.all(rules)).join('\n')
}

/** The serif face alone, for a drawing whose names are set in it. */
export const SERIF = FACES.slice(-1)
