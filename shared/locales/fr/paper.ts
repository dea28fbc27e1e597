import type { Translation } from '../catalogue'

export default { a4: 'A4', letter: 'Letter' } satisfies Translation<'paper'>
