import sansExtended from '@fontsource/source-sans-3/files/source-sans-3-latin-ext-400-normal.woff2?inline'
import sansBoldExtended from '@fontsource/source-sans-3/files/source-sans-3-latin-ext-600-normal.woff2?inline'
import sans from '@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2?inline'
import sansBold from '@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2?inline'
import serifExtended from '@fontsource/source-serif-4/files/source-serif-4-latin-ext-600-normal.woff2?inline'
import serif from '@fontsource/source-serif-4/files/source-serif-4-latin-600-normal.woff2?inline'

/** Polish, Czech and other names; "œ" is in the plain Latin files. */
const EXTENDED_RANGE = 'U+0100-0151, U+0154-02AF, U+1E00-1EFF'

const FACES = [
  ['Source Sans 3', 400, sans, sansExtended],
  ['Source Sans 3', 600, sansBold, sansBoldExtended],
  ['Source Serif 4', 600, serif, serifExtended],
] as const

/** For a drawing whose names are set in the serif alone. */
export const SERIF_FACE = `@font-face { font-family: 'Source Serif 4'; font-weight: 600; src: url(${serif}); }`

/** The fonts travel inside the document, so that it looks the same on any machine. */
export const FONT_FACES = FACES.map(([family, weight, latin, extended]) => {
  const face = `font-family: '${family}'; font-weight: ${weight};`
  return `@font-face { ${face} src: url(${latin}); }
@font-face { ${face} src: url(${extended}); unicode-range: ${EXTENDED_RANGE}; }`
}).join('\n')
