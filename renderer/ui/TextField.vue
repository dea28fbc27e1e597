<!-- Edited in place: saves on Enter or on leaving, and goes back on Escape or a refusal. -->
<script setup lang="ts">
import { LIMITS } from '../../shared/core/limits'
import { useTyped, type Typed } from './use-typed'

const props = defineProps<Typed>()
const { text, commit, revert } = useTyped(props)
</script>

<template>
  <input
    v-model="text"
    :maxlength="LIMITS.nameLength"
    :data-saved="value"
    @keydown.enter.prevent="commit"
    @keydown.escape="revert"
    @blur="commit"
  />
</template>
