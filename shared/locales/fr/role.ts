import type { Translation } from '../catalogue'

export default { attacker: 'Attaquant', defender: 'Défenseur' } satisfies Translation<'role'>
