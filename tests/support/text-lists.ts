/** One made-up army in each text format, as its builder would write it. */
export const OWB_REGULAR = `===
Fen patrol [1 250 pts]
Warhammer: The Old World, High Elf Realms, Open War
===

++ Characters [250 pts] ++

Fen Lord [250 pts] 
- Sea Dragon Cloak
- General
- Elven Steed

[Fen\u00a0Lord]\u00a0M(5)\u00a0WS(6)\u00a0BS(6)\u00a0S(4)\u00a0T(3)\u00a0W(2)\u00a0I(5)\u00a0A(3)\u00a0Ld(9)

++ Core Units [1000 pts] ++

20 Reed Spears [600 pts] 
- Banner [Otter
- Heron]
- 3x Shields
Special Rules: Skirmishers, Hatred (Eels, Pike)

2 Hound Keepers [400 pts] 
- 4x Fen Hound [Teeth]

---
Created with "Old World Builder"

[https://old-world-builder.com]`

export const OWB_COMPACT = `++ Characters [250 pts] ++
Fen Lord [250 pts]
(Sea Dragon Cloak, General, Elven Steed)

++ Core Units [1000 pts] ++
20 Reed Spears [600 pts]
(Banner [Otter, Heron], 3x Shields)

2 Hound Keepers [400 pts]
(4x Fen Hound [Teeth])
`

export const OWB_MARKDOWN = `## Patrouille [1250 pts]
Warhammer: The Old World, Royaumes Hauts Elfes

### Personnages [250 pts]
- Seigneur des Fagnes [250 pts] 
 -# (Cape en peau de Dragon des Mers, Général, Coursier Elfique)
 - [Fen Lord] M(5) CC(6) CT(6) F(4) E(3) PV(2) I(5) A(3) Cd(9)
### Unités de base [1000 pts]
- 20 Lanciers des Roseaux [600 pts] 
 -# (Boucliers)
 - __Règles spéciales:__ *Tirailleurs, Haine (Anguilles)*
- 6 Piqueurs [400 pts] 

*Créé avec "Old World Builder"* - https://old-world-builder.com`

export const OWB_MINIMALIST = `Fen patrol [1250 pts]
Warhammer: The Old World, High Elf Realms

'Old Heron' Fen Lord, Sea Dragon Cloak, General, Elven Steed - 250
20 Reed Spears, Banner [Otter, Heron] - 600
6 Hound Keepers - 400
---
Created with "Old World Builder"`

export const NEW_RECRUIT_FULL = `High Elf Realms - Fen patrol - [1250 pts]

# ++ Open War ++ [1250 pts]
## Characters [250 pts]
Fen Lord [250 pts]: General, Elven Steed [14 pts]

## Core [1000 pts]
Reed Spears [600 pts]:
• 19x Reed Spear [29 pts]: Shield [1 pts]
• 1x Reed Spear [29 pts]: Shield [1 pts], Musician [6 pts]
Hound Keepers [400 pts]:
• 6x Keeper [66 pts]

Created with newrecruit.eu v37.14`

export const NEW_RECRUIT_TOURNAMENT = `Alice

250 - Fen Lord, Sea Dragon Cloak, General, Elven
Steed
600 - 20 Reed Spears, Shields
  • 12x Spearman
400 - 6 Hound Keepers`

export const LEGION_STANDARD = `Dune watch
298/800 (4 activations)
Commanders:
 - Captain Vell (90): Old Pistol (10) = 100
Corps:
 - 2× Dune Troopers (40): Flamer (20) = 120
Operative:
 - Tin Scout (63)
 - C-3PO (15)

Commands: • Rush, •• Hold`

export const LEGION_TOURNAMENT = `Dune watch
298/800 (4 activations)
Captain Vell (100)
 - Old Pistol (10)
Dune Troopers (60)
 - Flamer (20)
Dune Troopers (60)
 - Flamer (20)
Tin Scout (78)

Commands:
•Rush`

export const LEGION_ADMIRAL = `298/800
4 Activations
Captain Vell 90 + 10 = 100
--Old Pistol 10
2x Dune Troopers 60 x 2 = 120
Tin Scout 78`

export const WARMASTER = `Armée du Gué
Borderers, 545 points
Warmaster Revolution
--------------------------------
 190 - 3 Bowmen
     - 1 Longbows (10)
  85 - 1 Cannon
 125 - 1 General
 145 - 1 Knights
--------------------------------
545 - 5/3`

export const FRENCH_CSV = `Patrouille du Gué;;
;;
UNITÉ;Effectif;Coût (pts)
Sœurs d’armes;20;1 250 pts
;;
"Éclaireurs; à pied";5;62,5
Total;25;1 312,5
`

export const LOOSE = `Salut, voici ma liste
Fen Lord, general, Elven Steed - 250
20 Reed Spears (600 pts)
Hound Keepers x6: 400
on se voit jeudi
Total: 1250`

export const SIGMAR_APP = `Why did the toad cross the fen?

4 Toads and a Prayer 760/1000 pts
-----
Grand Alliance Order | Fen Folk | Reed Wardens (20 Points)
General's Handbook 2026-27
Drops: 2
Spell Lore - Lore of the Mire
-----
General's Regiment
Toad King (200)
• General
Reed Spears (240)
• Reinforced
---
Regiments of Renown
The Eel Company (300)
Eel Captain
Eel Riders
-----
Faction Terrain
Sunken Shrine
-----
Created with Warhammer Age of Sigmar: The App
App: v1.36.0 (1) | Data: v466`

export const FORTY_THOUSAND_APP_GERMAN = `Sumpf (230 Punkte)

Sumpfvolk
Schilfwache und Aalreiter (3 Kontingentspunkte)
Einsatzverband (2000 Punkte)

Angeschlossene Einheiten
Angeschlossene Einheit 1

Vogt (60 Punkte)
• Kriegsherr
• 1x Axt

Moor Wardens (170 Punkte)
• 1x Moor Warden Champion
• 1x Spear
1x Sling
• 9x Moor Warden
• 7x Sling
2x Moorland flail

Exportiert mit App-Version v2.7.1 (146), Datenversion: v972`

export const WTC_HEADER = `+++++++++++++++++++++++
+ FACTION KEYWORD: Fen Folk
+ TOTAL ARMY POINTS: 315pts
+ POINTS LIMIT: 2000pts
+ ENHANCEMENT: Mire Blade (on Char1: Toad King)
& Reed Crown (on Char1: Toad King)
+++++++++++++++++++++++

Char1: 1x Toad King (225 pts)
1 with Mire Blade

5x Reed Spears (90 pts)
5 with`
