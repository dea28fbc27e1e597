<!-- What each role does in a custom scenario. -->
<script setup lang="ts">
import type { CustomScenario } from '../rules/custom-scenario'
import { ROLES, type Role } from '../rules/field'
import { useWords } from './use-words'

defineProps<{ script: CustomScenario; names?: Record<Role, string[]> }>()
const { t, text, list } = useWords()
</script>

<template>
  <section v-for="role in ROLES" :key="role" class="rule">
    <h3>
      {{ t(`role.${role}`) }}<template v-if="names"> · {{ list(names[role]) }}</template>
    </h3>
    <p v-if="script[role].orders" class="prose">{{ text(script[role].orders) }}</p>
    <p v-if="script.firstTurn === role">{{ t('plain.goesFirst', { count: script.turns }) }}</p>
  </section>
</template>
