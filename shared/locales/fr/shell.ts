import type { Translation } from '../catalogue'

export default {
  saved: 'Enregistré',
  saving: 'Écriture…',
  dropLists: 'Déposez des listes d’armée, des résultats ou une autre copie de cette campagne',
  dropCampaign: 'Déposez un fichier de campagne pour l’ouvrir',
  group: { campaign: 'Campagne', table: 'À la table', reference: 'Référence' },
} satisfies Translation<'shell'>
