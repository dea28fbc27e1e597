import type { Translation } from '../catalogue'

export default {
  napoleonic: 'Un exemple napoléonien',
  napoleonicHint: 'Quatre corps, avec ordres de bataille et pistes de moral.',
  begin: 'Commencer',
  new: 'Nouvelle campagne',
  newHint: 'Nommez-la, ajoutez les joueurs, appariez la première ronde.',
  open: 'Ouvrir une campagne',
  openHint: 'Choisissez son fichier, ou déposez-le sur cette fenêtre.',
  sample: 'Découvrir l’exemple',
  sampleHint: 'Une campagne à huit joueurs, déjà commencée, pour tout essayer.',
  recent: 'Campagnes récentes',
  noRecent: 'Les campagnes que vous ouvrirez apparaîtront ici.',
  forget: 'Retirer {{name}} de cette liste',
} satisfies Translation<'welcome'>
