import type { Translation } from '../catalogue'
import type { raid as original, raidScenario as originalScenario } from '../en/raid'

export const raidScenario: Translation<typeof originalScenario> = {
  name: 'Raid nocturne',
  briefing:
    'Un camp dort sous la veille d’une seule garde. Les assaillants approchent aussi près qu’ils l’osent ; l’alarme donnée, les dormeurs courent prévenir les leurs.',
  score: 'Élixir',
  credit:
    'Le Raid nocturne est de Renard Web, pour Confrontation : l’Âge du Rag’narok ; la rédaction est la nôtre.',
}

export const raid: Translation<typeof original> = {
  rule: {
    table: {
      title: 'La table',
      text: 'Les armées sont à points égaux. La table a trois zones : A (60 cm), B (30 cm) et C (60 cm). En B, le défenseur trace son camp avec les décors qu’il veut, haies et tranchées surtout, bien répartis et espacés d’au moins 5 cm.',
    },
    guard: {
      title: 'La garde et les éclaireurs',
      text: 'Une unité d’infanterie de rang 1 monte la garde ; les autres dorment au camp. Les éclaireurs peuvent aussi se poster n’importe où en C, ou partir en patrouille : ils reviennent alors par un côté de C après l’alarme.',
    },
    deployment: {
      title: 'Déploiement',
      text: 'Chaque camp lance un dé et ajoute l’Autorité de son commandeur ; on relance à égalité. Le gagnant dit qui commence, puis on pose une unité chacun son tour. L’attaquant reste à 30 cm au plus du bout de C.',
    },
    activation: {
      title: 'Avant l’alarme',
      text: 'Seule la garde agit pour le défenseur, qui conserve l’Autorité de son commandeur endormi. Sa carte est battue avec toutes celles de l’attaquant (mode maraudeur). Une unité attaquante laissée inactive ne fait aucun bruit ; si elle bouge, tire ou combat, elle provoque un jet de vigilance.',
    },
    vigilance: {
      title: 'Vigilance',
      text: 'On mesure depuis la garde, l’action finie. La difficulté est de 1 par 10 cm, + 2 d’interférence si un obstacle les sépare et que l’unité s’est contentée de marcher. Le défenseur lance un dé, ou deux pour 1 Élixir. La vigilance vaut 4, puis 6 après une réussite ; une seconde réussite donne l’alarme.',
    },
    woken: {
      title: 'Réveil brutal',
      text: 'Une unité du défenseur touchée rejoint la séquence d’activation au tour suivant. S’il lui reste un survivant, l’alarme est aussitôt donnée.',
    },
    alarm: {
      title: 'Après l’alarme',
      text: 'Le tour suivant, c’est le chaos : le défenseur bat ses propres cartes (mode chef de guerre) et, garde exceptée, ne dépasse pas son MOU, tandis que l’attaquant ordonne les siennes (mode général). Ensuite, les deux camps jouent en mode général. Les défenseurs fuient par le bout de A.',
    },
    elixir: {
      title: 'Élixir',
      text: 'Le défenseur gagne 10 pour sa première unité évacuée et 5 pour chacune des suivantes. L’attaquant gagne 5 par unité éliminée et 1 par jet de vigilance raté.',
    },
    end: {
      title: 'Fin de partie',
      text: 'Le raid s’achève quand un camp n’a plus aucune unité sur la table. Le plus riche en Élixir l’emporte ; à égalité, match nul.',
    },
  },
  note: {
    width: 'L’auteur ne donne pas de largeur ; nous prenons 90 cm.',
    distance: 'Seules les dizaines de centimètres complètes comptent.',
    needs: 'Le résultat à obtenir vient de la table du jeu cousin AT-43.',
    staysAlert: 'La vigilance reste à 6 après un échec.',
    guardDead: 'La garde morte, il n’y a plus de jet.',
    hit: 'Un tir comme un coup en mêlée.',
    turnEnds: 'Le tour de l’alarme se termine comme il a commencé.',
    spending:
      'N’ayant encore rien gagné, le défenseur paie ses dés supplémentaires sur son score final.',
    impossible:
      'Un jet impossible n’est pas lancé et ne rapporte rien, sans quoi un attaquant lointain marquerait sans fin.',
  },
}
