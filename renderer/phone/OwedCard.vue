<!-- The rolls and choices that the player's army owes. -->
<script setup lang="ts">
import type { ArmyPage } from '../../shared/campaign/phones/army-page'
import { useWords } from '../../shared/figures/use-words'
import { send } from './outbox'
import OwedRoll from './OwedRoll.vue'

defineProps<{ army: ArmyPage }>()
const { t, tell, text } = useWords()
</script>

<template>
  <section
    v-if="army.rolls.length + army.choices.length"
    class="card stack"
    :aria-label="t('owed.title')"
  >
    <h2>{{ t('owed.title') }}</h2>
    <!-- The key changes with the number owed, so that dice just sent do not stay in the next line. -->
    <OwedRoll v-for="(roll, at) in army.rolls" :key="`${at}/${army.rolls.length}`" :roll />
    <div v-for="({ question, options }, at) in army.choices" :key="at" class="stack">
      <p>{{ tell(question) }}</p>
      <div class="buttons">
        <button
          v-for="({ name, request }, index) in options"
          :key="index"
          type="button"
          @click="send(request)"
        >
          {{ text(name) }}
        </button>
      </div>
    </div>
  </section>
</template>
