<!-- One battle of a turn's preview: who meets whom, with what, and who waits. -->
<script setup lang="ts">
import { computed } from 'vue'
import { weightsOf, type Meeting } from '../../shared/campaign/forces/meetings'
import type { StandingForce } from '../../shared/campaign/forces/standing-forces'
import { INVADER } from '../../shared/campaign/map/retreats'
import { regionName } from '../../shared/campaign/reports/turn-words'
import { toggled } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const playedAnyway = defineModel<string[]>({ required: true })
const props = defineProps<{ meeting: Meeting; table: number }>()
const store = useCampaign()
const { t, tell, list } = useWords()

const namesOf = (forces: StandingForce[]): string[] => forces.map(({ name }) => name)
const odds = computed(() => weightsOf(props.meeting.sides).toSorted((a, b) => b - a))
</script>

<template>
  <div class="card small meeting">
    <b
      >{{ table }} ·
      {{ tell(say('turn.metAt', { region: regionName(store.campaign, meeting.regionId) })) }}</b
    >
    <p v-for="({ forces, budget, why }, side) in meeting.sides" :key="side">
      {{ t(side === INVADER ? 'role.attacker' : 'role.defender') }} ·
      <b>{{ list(namesOf(forces)) }}</b> ·
      {{ t('count.points', { count: budget }) }}
      <span v-if="why.length > 1" class="soft">({{ why.map(tell).join(', ') }})</span>
    </p>
    <p v-if="meeting.waiting.length" class="soft">
      {{ t('turn.waiting', { names: namesOf(meeting.waiting) }) }}
    </p>
    <label v-if="meeting.overwhelming !== undefined" class="check">
      <input
        type="checkbox"
        :checked="!playedAnyway.includes(meeting.regionId)"
        @change="playedAnyway = toggled(playedAnyway, meeting.regionId)"
      />
      {{
        t('turn.walkover', {
          names: namesOf(meeting.sides[meeting.overwhelming].forces),
          more: odds[0] ?? 0,
          less: odds[1] ?? 0,
        })
      }}
    </label>
  </div>
</template>

<style scoped>
.meeting {
  padding: 0.4rem 0.6rem;
}
</style>
