<script setup lang="ts">
import { computed } from 'vue'
import type { Campaign, Player } from '../campaign/model/schema'
import type { Track } from '../campaign/model/tracks'
import { stateAfter } from '../campaign/progress/state'
import { trackValueOf } from './round-words'
import { useWords } from './use-words'

const props = defineProps<{ campaign: Campaign; track: Track; player: Player; round: number }>()
const words = useWords()
const value = computed(() =>
  stateAfter(props.campaign, props.round).valueFor(props.player, props.track),
)
</script>

<template>{{ trackValueOf(campaign, track, value, round, words) }}</template>
