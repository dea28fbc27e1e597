<!-- Some lines of text, edited in place: saved on leaving, and put back by Escape. -->
<script setup lang="ts">
import { LIMITS } from '../../shared/core/limits'
import { useTyped, type Typed } from './use-typed'

const props = defineProps<Typed>()
const { text, commit, revert } = useTyped(props)
</script>

<template>
  <textarea
    v-model="text"
    :maxlength="LIMITS.proseLength"
    :data-saved="value"
    @keydown.escape="revert"
    @blur="commit"
  />
</template>
