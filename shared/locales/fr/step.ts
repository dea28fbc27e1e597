import type { Translation } from '../catalogue'

export default {
  outOfTurn: 'Ce n’est pas le moment de cette étape : la bataille n’en est pas là.',
  closed: 'Cette bataille est close. Annulez sa dernière étape pour continuer.',
  unknownUnit: 'Cette unité n’est pas dans cette armée.',
  alreadyDestroyed: 'L’unité {{unit}} est déjà détruite.',
  offTable: 'L’unité {{unit}} n’est pas sur la table.',
  tooManyLosses: 'L’unité {{unit}} ne peut pas en perdre {{lost}} : il lui reste {{left}}.',
  otherOutcome: 'Les dés de cette étape ne donnent plus le résultat enregistré.',
  misfit:
    'L’étape {{number}} du récit n’est plus valable ; elle est gardée telle quelle. {{cause}} Annulez-la pour continuer.',
} satisfies Translation<'step'>
