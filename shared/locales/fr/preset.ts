import type { Translation } from '../catalogue'

export default {
  league: {
    name: 'Ligue de club',
    text: 'Rien que des points : apparier, jouer, taper deux scores.',
  },
  escalation: {
    name: 'Escalade',
    text: 'Les armées partent de 500 points, en gagnent 250 par ronde, et leurs unités s’aguerrissent.',
  },
  attrition: {
    name: 'Guerre d’usure',
    text: 'Deux équipes, des pertes qui durent, du ravitaillement, et un coup de pouce au challenger.',
  },
  conquest: {
    name: 'Conquête',
    text: 'Chaque bataille se livre pour une région de la carte, et le premier à en tenir cinq gagne.',
  },
  story: {
    name: 'Histoire',
    text: 'Deux camps et cinq batailles, chacune dictée par l’issue de la précédente.',
  },
  last: {
    name: 'Comme la saison passée',
    text: 'Les réglages, scénarios, l’histoire et la carte d’une campagne précédente.',
  },
} satisfies Translation<'preset'>
