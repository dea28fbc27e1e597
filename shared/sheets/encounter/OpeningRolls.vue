<!-- The rolls before the battle, with each side's dice and its chance to come out ahead. -->
<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { approximately, chanceOf } from '../../dice/odds'
import { useWords } from '../../figures/use-words'
import {
  BASE_ROLE_DICE,
  commandRoll,
  rolesRoll,
  skirmishDice,
} from '../../rules/encounter/procedures'
import { breakPoint } from '../../rules/encounter/state'
import { countSkirmishers, leaderValue } from '../../rules/encounter/traits'

const props = defineProps<{ muster: Desk }>()
const { t, list, percent } = useWords()

const { forces, options } = props.muster
const listed = bySide((side) => forces[side].units.length > 0)
const aggression = bySide((side) => leaderValue(forces[side], 'aggression'))
const command = bySide((side) => leaderValue(forces[side], 'command'))
const skirmish = bySide((side) => skirmishDice(countSkirmishers(forces[side].units)))

/** Any contest of hits has the odds of the command roll. */
function outHits(dice: Pair<number>, side: SideIndex): number {
  const roll = commandRoll({ defender: dice[side], attacker: dice[opposite(side)] })
  return approximately(chanceOf(roll, ({ loser }) => loser === 'attacker'))
}

function attacks(side: SideIndex): number {
  return approximately(chanceOf(rolesRoll(aggression), ({ attacker }) => attacker === side))
}

interface Row {
  name: 'budget' | 'roles' | 'terrain' | 'command' | 'skirmish'
  dice: Pair<number>
  chance?: Pair<number>
}

const ROWS: Row[] = [
  { name: 'budget', dice: [1, 1] },
  {
    name: 'roles',
    dice: bySide((side) => aggression[side] + BASE_ROLE_DICE),
    chance: bySide(attacks),
  },
  { name: 'terrain', dice: command },
  { name: 'command', dice: command, chance: bySide((side) => outHits(command, side)) },
  { name: 'skirmish', dice: skirmish, chance: bySide((side) => outHits(skirmish, side)) },
]
const skipped: Partial<Record<Row['name'], boolean>> = {
  budget: !options.encounterBudgetRoll || props.muster.budgetsRolled,
  terrain: options.encounterTerrain === 'random',
}
const rows = ROWS.filter(({ name }) => !skipped[name])
</script>

<template>
  <section class="whole">
    <h3>{{ t('encounter.sheet.rolls') }}</h3>
    <table class="tally">
      <thead>
        <tr>
          <th />
          <template v-for="side in SIDES" :key="side">
            <th class="side">{{ list(forces[side].names) }}</th>
            <th class="pencil">{{ t('encounter.sheet.rolled') }}</th>
          </template>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, dice, chance } in rows" :key="name">
          <td>{{ t(`encounter.sheet.row.${name}`) }}</td>
          <template v-for="side in SIDES" :key="side">
            <td>
              <b v-if="listed[side]">{{ t('dice.count', { count: dice[side] }) }}</b>
              <span v-if="chance && listed.every(Boolean)" class="detail">
                · {{ t('encounter.sheet.ahead', { chance: percent(chance[side]) }) }}
              </span>
            </td>
            <td class="pencil" />
          </template>
        </tr>
        <tr>
          <td>{{ t('encounter.sheet.routsAt') }}</td>
          <td v-for="side in SIDES" :key="side" colspan="2">
            <b v-if="listed[side]">{{ t('count.units', { count: breakPoint(forces[side]) }) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
