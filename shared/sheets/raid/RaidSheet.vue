<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import { opposite } from '../../core/pair'
import TableDiagram from '../../figures/table/TableDiagram.vue'
import { useWords } from '../../figures/use-words'
import VigilanceTable from '../../figures/VigilanceTable.vue'
import { commanderOf } from '../../rules/field'
import { raidLayout } from '../../rules/raid/layout'
import { canGuard } from '../../rules/raid/traits'
import { BLANK_ROWS } from '../blanks'
import TickBoxes from '../TickBoxes.vue'

const props = defineProps<{ muster: Desk }>()
const { t } = useWords()

const { forces, attacker, options } = props.muster
const { units } = forces[opposite(attacker)]
const guards = units.filter(canGuard)
const scouts = units.filter(({ traits }) => traits.scout)
const MOST_BOXES = 36
const defenders = Math.min(units.length || BLANK_ROWS, MOST_BOXES)
</script>

<template>
  <div class="worked">
    <TableDiagram small :layout="raidLayout(options.raidWidthCm, [])" unit="cm" />
    <div>
      <h3>{{ t('raid.sheet.setUp') }}</h3>
      <p v-for="force in forces" :key="force.names.join()">
        {{
          t('raid.sheet.authority', {
            names: force.names,
            bonus: commanderOf(force.units)?.traits.authority ?? '…',
          })
        }}
      </p>
      <p>
        <b>{{ t('raid.sheet.guard') }}</b>
        <span v-for="unit in guards" :key="unit.id" class="choice"
          ><span class="box" /> {{ unit.name }}</span
        >
        <template v-if="units.length && !guards.length"> {{ t('raid.noGuard') }}</template>
      </p>
      <p v-if="scouts.length">
        <b>{{ t('raid.sheet.patrol') }}</b>
        <span v-for="unit in scouts" :key="unit.id" class="choice"
          ><span class="box" /> {{ unit.name }}</span
        >
      </p>
      <p>
        <b>{{ t('raid.sheet.successes') }}</b>
        <span class="choice"><span class="box" /> {{ t('raid.sheet.first') }}</span>
        <span class="choice"><span class="box" /> {{ t('raid.sheet.second') }}</span>
      </p>
    </div>
  </div>

  <section class="whole">
    <h3>{{ t('raid.sheet.vigilance') }}</h3>
    <VigilanceTable />
  </section>

  <section class="whole">
    <h3>{{ t('raid.sheet.tally') }}</h3>
    <table class="tally">
      <tbody>
        <tr>
          <td>{{ t('raid.sheet.evacuated') }}</td>
          <td><TickBoxes :count="defenders" /></td>
          <td>{{ t('raid.sheet.eliminated') }}</td>
          <td><TickBoxes :count="defenders" /></td>
        </tr>
        <tr>
          <td>{{ t(options.raidElixirPool ? 'raid.sheet.pool' : 'raid.sheet.extraDice') }}</td>
          <td><TickBoxes :count="Math.min(options.raidElixirPool || 12, MOST_BOXES)" /></td>
          <td>{{ t('raid.sheet.failed') }}</td>
          <td><TickBoxes :count="12" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
