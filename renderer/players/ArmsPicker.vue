<script setup lang="ts">
import { COLOUR_NAMES, EMBLEMS, type Arms } from '../../shared/campaign/model/heraldry'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { useWords } from '../../shared/figures/use-words'
import PopMenu from '../ui/PopMenu.vue'

const props = defineProps<{ arms: Arms }>()
defineEmits<{ choose: [arms: Arms] }>()
const { t } = useWords()

function rows(): { title: string; choices: { arms: Arms; name: string }[] }[] {
  const { colour, emblem } = props.arms
  return [
    {
      title: t('players.colour'),
      choices: COLOUR_NAMES.map((it) => ({
        arms: { colour: it, emblem },
        name: t(`colour.${it}`),
      })),
    },
    {
      title: t('players.emblem'),
      choices: EMBLEMS.map((it) => ({ arms: { colour, emblem: it }, name: t(`emblem.${it}`) })),
    },
  ]
}
</script>

<template>
  <PopMenu :label="t('players.arms')" sticky>
    <template #trigger><PlayerArms class="shown" :arms /></template>
    <fieldset v-for="{ title, choices } in rows()" :key="title">
      <legend class="caps">{{ title }}</legend>
      <button
        v-for="choice in choices"
        :key="choice.name"
        type="button"
        class="quiet"
        :title="choice.name"
        :aria-label="choice.name"
        :aria-pressed="choice.arms.colour === arms.colour && choice.arms.emblem === arms.emblem"
        @click="$emit('choose', choice.arms)"
      >
        <PlayerArms :arms="choice.arms" />
      </button>
    </fieldset>
  </PopMenu>
</template>

<style scoped>
.shown {
  font-size: 1.9rem;
}
fieldset {
  width: 19.5rem;
  margin: 0.4rem;
}
fieldset .arms {
  font-size: 1.45rem;
}
</style>
