import type { Translation } from '../catalogue'

export default {
  outOfTurn: 'Ce n’est pas le moment de cette étape : la bataille n’en est pas là.',
  closed: 'Cette bataille est close. Reprenez sa dernière étape pour continuer.',
  unknownUnit: 'Cette unité n’est pas dans cette armée.',
  alreadyDestroyed: 'L’unité {{unit}} est déjà détruite.',
  offTable: 'L’unité {{unit}} n’est pas sur la table.',
  tooManyLosses: 'L’unité {{unit}} ne peut pas en perdre {{lost}} : il lui reste {{left}}.',
  otherOutcome: 'Ses dés ne donnent plus le résultat enregistré.',
  misfit:
    'L’étape {{number}} du récit ne convient plus ; elle est gardée telle quelle. {{cause}} Reprenez-la pour continuer.',
} satisfies Translation<'step'>
