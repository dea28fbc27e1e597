/** Our own tables. Their texts name no game's rules, so that any club can read them into its own. */
import { worded, type Wording } from '../../core/wording'
import type { DiceTable, Effect } from './dice-tables'

type Row = [from: number, en: [string, string], fr: [string, string], Effect?, number?]

function onTwoDice(name: Wording, rows: Row[]): DiceTable {
  return {
    name,
    of: 'unit',
    dice: '2D6',
    rows: rows.map(([from, en, fr, effect = 'none', by = 0]) => ({
      from,
      name: worded(en[0], fr[0]),
      text: worded(en[1], fr[1]),
      mark: true,
      effect,
      by,
    })),
  }
}

// prettier-ignore
export const READY_MADE_TABLES: Record<string, DiceTable> = {
  honours: onTwoDice(worded('Honours', 'Honneurs'), [
    [2, ['Night watch', 'Long pickets have taught them the dark.'],
      ['Veilleurs', 'Les longues gardes leur ont appris la nuit.'], 'vision', 1],
    [4, ['Hardened', 'One model or stand shrugs off its first wound of each battle.'],
      ['Endurcis', 'Une figurine ou un socle ignore sa première blessure de chaque bataille.'], 'strengthPoints', 1],
    [6, ['Hard marchers', 'Once a battle, they move a quarter further.'],
      ['Bons marcheurs', 'Une fois par bataille, ils vont un quart plus loin.']],
    [7, ['Steady', 'Once a battle, they roll a failed test of nerve again.'],
      ['Inébranlables', 'Une fois par bataille, ils relancent un test de moral raté.'], 'quality', 1],
    [8, ['Sure hands', 'Once a battle, they roll their misses of one attack again.'],
      ['Mains sûres', 'Une fois par bataille, ils relancent les échecs d’une attaque.']],
    [9, ['Well led', 'Orders are understood the first time.'],
      ['Bien commandés', 'Les ordres sont compris du premier coup.'], 'command', 1],
    [11, ['Renowned', 'Friends nearby may use their nerve. Destroying them is a feat.'],
      ['Renommés', 'Les amis proches peuvent user de leur moral. Les détruire est un fait d’armes.'], 'quality', 1],
  ]),
  scars: onTwoDice(worded('Scars', 'Séquelles'), [
    [2, ['Scattered', 'It takes a whole battle to round them up.'],
      ['Dispersés', 'Il faut toute une bataille pour les rassembler.'], 'miss', 1],
    [4, ['Shaken', 'They roll their first passed test of nerve again.'],
      ['Ébranlés', 'Ils relancent leur premier test de moral réussi.'], 'quality', -1],
    [5, ['Green recruits', 'The gaps were filled with whoever came: they strike last once a battle.'],
      ['Jeunes recrues', 'On a comblé les vides avec qui passait : ils frappent en dernier une fois par bataille.'], 'strengthPoints', -1],
    [6, ['Bloodied', 'They carry the memory, and nothing worse.'],
      ['Éprouvés', 'Ils en gardent le souvenir, rien de plus.']],
    [10, ['A grudge', 'They roll their misses again against the unit that broke them.'],
      ['Rancune', 'Ils relancent leurs échecs contre l’unité qui les a brisés.']],
    [12, ['Never again', 'The survivors have sworn to hold.'],
      ['Plus jamais', 'Les survivants ont juré de tenir.'], 'quality', 1],
  ]),
  injuries: onTwoDice(worded('Injuries', 'Blessures'), [
    [2, ['Slain', 'The body was carried from the field.'],
      ['Mort au combat', 'On a emporté le corps.'], 'death'],
    [3, ['Bedridden', 'The surgeon forbids the saddle.'],
      ['Au lit', 'Le chirurgien interdit de remonter en selle.'], 'miss', 1],
    [5, ['A hoarse voice', 'Orders no longer carry as they did.'],
      ['Voix brisée', 'Les ordres ne portent plus comme avant.'], 'command', -1],
    [6, ['A lost eye', 'The dark is as dark as for anyone.'],
      ['Œil perdu', 'La nuit est aussi noire que pour tout le monde.'], 'vision', -1],
    [7, ['A flesh wound', 'Back on duty by morning.'],
      ['Simple égratignure', 'De retour au matin.']],
    [11, ['A fine scar', 'The troops would follow that face anywhere.'],
      ['Belle balafre', 'La troupe suivrait ce visage n’importe où.'], 'command', 1],
  ]),
}
