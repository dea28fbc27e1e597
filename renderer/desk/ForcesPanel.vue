<script setup lang="ts">
import { Medal } from '@lucide/vue'
import { computed } from 'vue'
import { SIDES } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { strengthLeft } from '../../shared/rules/field'
import { useDesk } from './use-desk'

const { players, scenario, refereed } = useDesk()
const { t, tell, list, number } = useWords()

const field = computed(() => refereed.value.field)
const tally = computed(() => refereed.value.tally)
</script>

<template>
  <section class="forces" :aria-label="t('desk.forces')" tabindex="0">
    <div v-for="side in SIDES" :key="side">
      <div class="row ruled">
        <div class="grow">
          <PlayerNames :players="players[side]" />
          <div class="caps">
            <template v-if="field.rolesKnown">
              {{ t(field.attacker === side ? 'role.attacker' : 'role.defender') }} ·
            </template>
            {{ t('count.points', { count: field.forces[side].budget }) }}
          </div>
        </div>
        <b class="score" :title="`${tell(scenario.score)} – ${tell(tally.reckoning[side])}`">
          {{ number(tally.scores[side]) }}
        </b>
      </div>
      <ul class="plain-list small">
        <li v-for="unit in field.forces[side].units" :key="unit.id" class="row">
          <component
            :is="strengthLeft(field, unit) ? 'span' : 's'"
            class="grow clip"
            :title="unit.name"
          >
            {{ unit.shortName ?? unit.name }}
          </component>
          <Medal
            v-if="unit.honours"
            class="medal"
            role="img"
            :aria-label="list(unit.honours.map(tell))"
          >
            <title>{{ list(unit.honours.map(tell)) }}</title>
          </Medal>
          <span v-for="(mark, index) in refereed.marksOn(unit)" :key="index" class="tag">{{
            tell(mark)
          }}</span>
          <span class="soft">{{ strengthLeft(field, unit) }}/{{ unit.fullStrength }}</span>
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.forces {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.1rem;
  overflow-y: auto;
}
.score {
  font: 600 1.7rem var(--serif);
}
ul {
  margin-top: 0.2rem;
}
li {
  gap: 0.3rem;
}
li .tag {
  padding: 0 0.25em;
  font-size: 0.65rem;
  line-height: 1.25;
}
.medal {
  color: var(--accent);
}
s {
  color: var(--ink-soft);
}
@media (max-width: 44rem) {
  .forces {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
