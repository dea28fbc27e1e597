<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import { opposite, SIDES } from '../../core/pair'
import { present } from '../../core/result'
import CustomOrders from '../../figures/CustomOrders.vue'
import { useWords } from '../../figures/use-words'
import { mayScore } from '../../rules/custom-scenario'
import { roleOfSide } from '../../rules/field'
import TickBoxes from '../TickBoxes.vue'

const { muster } = defineProps<{ muster: Desk }>()
const { t, text, list, signed } = useWords()

const { forces, attacker } = muster
const script = present(muster.script)
const names = { attacker: forces[attacker].names, defender: forces[opposite(attacker)].names }
</script>

<template>
  <div class="rules orders"><CustomOrders :script :names /></div>
  <section class="whole">
    <table class="tally">
      <thead>
        <tr>
          <th>{{ t('library.objectives') }}</th>
          <th class="figure">{{ t('standings.points') }}</th>
          <th v-for="side in SIDES" :key="side" class="side">{{ list(forces[side].names) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(objective, at) in script.objectives" :key="at">
          <td>{{ text(objective.text) }}</td>
          <td class="figure">{{ signed(objective.points) }}</td>
          <td v-for="side in SIDES" :key="side">
            <TickBoxes
              v-if="mayScore(roleOfSide(muster, side), objective)"
              :count="objective.times"
            />
          </td>
        </tr>
        <tr v-if="script.killPoints">
          <td>{{ t('library.killPoints') }}</td>
          <td class="figure">{{ signed(script.killPoints) }}</td>
          <td v-for="side in SIDES" :key="side">
            <TickBoxes :count="Math.min(forces[opposite(side)].units.length || 10, 20)" />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="track turns">
      <b>{{ t('library.turns') }}</b> <TickBoxes :count="script.turns" numbered />
    </p>
  </section>
</template>
