<script setup lang="ts">
import { computed } from 'vue'
import { misfitsOf } from '../../shared/campaign/reports/misfits'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import WarningLine from '../ui/WarningLine.vue'

const store = useCampaign()
const { t, tell } = useWords()

const misfits = computed(() => misfitsOf(store.campaign))
</script>

<template>
  <section v-if="misfits.length" class="card stack misfits" :aria-label="t('misfit.title')">
    <div class="row">
      <h2>{{ t('misfit.title') }}</h2>
      <p class="small soft">{{ t('misfit.intro') }}</p>
    </div>
    <ul class="plain-list">
      <li v-for="{ key, told, remedy } in misfits" :key class="row">
        <WarningLine class="grow">{{ tell(told) }}</WarningLine>
        <button v-if="remedy" type="button" @click="store.send(remedy.command)">
          {{ tell(remedy.label) }}
        </button>
        <button type="button" @click="store.send({ type: 'letStand', key })">
          {{ t('misfit.letStand') }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.misfits {
  gap: 0.3rem;
  border-color: var(--accent);
}
li {
  padding-block: 0.2rem;
}
button {
  flex: none;
}
</style>
