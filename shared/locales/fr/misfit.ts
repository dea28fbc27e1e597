import type { Translation } from '../catalogue'

export default {
  title: 'Incohérences',
  intro:
    'Ces saisies ne concordent plus avec le reste de la campagne. Corrigez-les, ou laissez-les telles quelles.',
  letStand: 'Laisser tel quel',
  stake:
    '{{place}} : {{territory}} était en jeu, mais {{owner}} le tenait et n’était pas à cette table.',
  withdrawStake: 'Retirer l’enjeu',
  forfeit: '{{place}} : des pertes sont saisies, alors que la partie s’est conclue par un forfait.',
  honour:
    '{{unit}} a tiré l’honneur « {{mark}} » après la ronde {{round}}, sans l’avoir alors mérité.',
  scar: '{{unit}} a tiré « {{mark}} » après la ronde {{round}}, sans y avoir été détruite.',
  removeRoll: 'Retirer le jet',
  overspent:
    '{{unit}} a racheté {{amount}} après la ronde {{round}}, avec un ravitaillement que l’armée n’avait pas.',
  overbought: '{{unit}} a racheté {{amount}} après la ronde {{round}}, plus que ses pertes.',
  cancelPurchase: 'Annuler l’achat',
  best: '{{place}} : {{unit}} est notée meilleure unité du vaincu, mais son camp n’a pas perdu.',
  unmark: 'Retirer la mention',
  losses: '{{place}} : {{unit}} a perdu {{lost}}, mais n’aurait eu que {{strength}}.',
  cap: 'Ramener à {{strength, perte|pertes}}',
  chapter: 'La ronde {{round}} joue « {{title}} », mais l’histoire mène désormais à « {{due}} ».',
  followStory: 'Suivre l’histoire',
  roll: '{{unit}} a tiré « {{mark}} » après la ronde {{round}}, mais aucune règle ne demande ce jet.',
  barred: '{{what}}, après la ronde {{round}} : ses conditions n’étaient pas remplies.',
  unpaid: '{{what}}, après la ronde {{round}} : cela coûtait plus qu’il n’y avait en caisse.',
  cancelAction: 'Annuler l’action',
  trimPurchase: 'N’en racheter que {{amount}}',
  afterTheEnd: 'La ronde {{round}} joue « {{title}} », mais l’histoire aurait pris fin avant elle.',
  dead: '{{place}} : {{unit}} a combattu, mais avait déjà péri.',
  bench: 'L’écarter de cette partie',
  move: 'Ronde {{round}} : {{name}} est partie de {{expected}} ou y a combattu, mais après correction elle se trouvait à {{found}}. Le mouvement est conservé.',
  moveWhileOff:
    'Ronde {{round}} : {{name}} est partie de {{expected}} ou y a combattu, mais après correction elle était dispersée. Le mouvement est conservé.',
  meeting:
    'Ronde {{round}} : après correction, {{names}} se trouvaient ensemble à {{region}}, sans bataille. Elles se battront au prochain tour si elles y sont encore.',
} satisfies Translation<'misfit'>
