import type { Translation } from '../catalogue'

export default {
  byRounds_one: 'La campagne s’achève après {{count}} ronde.',
  byRounds_other: 'La campagne s’achève après {{count}} rondes.',
  byTerritories_one: '{{name}} tient {{count}} territoire, ce qui met fin à la campagne.',
  byTerritories_other: '{{name}} tient {{count}} territoires, ce qui met fin à la campagne.',
  holds_one: '{{name}} tient {{count}} territoire.',
  holds_other: '{{name}} tient {{count}} territoires.',
  awards: 'Distinctions',
  firstTeam: 'Équipe gagnante : {{names}}',
  byStory: 'L’histoire s’achève sur « {{title}} », que remporte {{name}}.',
  byDrawnStory: 'L’histoire s’achève sur « {{title}} », sans vainqueur.',
  ofTheVictors: '{{name}} joue pour {{team}}, le camp vainqueur.',
} satisfies Translation<'finale'>
