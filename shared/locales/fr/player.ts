import type { Translation } from '../catalogue'

export default {
  gone: 'Ce joueur n’est plus dans la campagne.',
  unknown: 'Aucun joueur ne s’appelle « {{name}} ».',
  nameTaken: 'Un joueur s’appelle déjà « {{name}} ».',
  tooMany: 'Une campagne compte au plus {{limit}} joueurs.',
  ownHeir: '{{name}} mène déjà cette armée.',
  teamNameTaken: 'Une équipe s’appelle déjà « {{name}} ».',
} satisfies Translation<'player'>
