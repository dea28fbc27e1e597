<!-- The tables of the round, with their results as they come. -->
<script setup lang="ts">
import type { Fixture } from '../../shared/campaign/phones/hall'
import { SIDES } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { titleOf } from './fixture-words'

defineProps<{ fixtures: Fixture[] }>()
const words = useWords()
</script>

<template>
  <ul class="plain-list">
    <li v-for="fixture in fixtures" :key="fixture.table" class="fixture">
      <b class="table-number">{{ fixture.table }}</b>
      <div class="sides">
        <div v-for="side in SIDES" :key="side" class="row">
          <PlayerNames class="grow" :players="fixture.sides[side]" />
          <b v-if="fixture.result?.kind === 'scores'">{{
            words.number(fixture.result.scores[side])
          }}</b>
        </div>
      </div>
      <p class="about" :class="{ soft: !fixture.verdict }">
        {{ fixture.verdict ? words.tell(fixture.verdict) : titleOf(fixture, words) }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.fixture {
  display: grid;
  grid-template-columns: 2em minmax(0, 1fr);
  padding-block: 0.3em;
  border-bottom: 1px solid var(--line);
}
.table-number {
  grid-row: span 2;
  color: var(--accent);
  font: 600 1.4em/1.1 var(--serif);
}
.about {
  font-size: 0.85em;
}
</style>
