<template>
  <svg viewBox="0 0 64 48" fill="none" aria-hidden="true">
    <path d="M30 15V2l12 3.5L30 9" fill="var(--accent)" />
    <path
      d="M30 2v12M30 14 7 45M30 14l23 31M2 45h60"
      stroke="currentColor"
      stroke-width="2.6"
      stroke-linecap="round"
    />
    <path d="M30 26 21 45h18z" fill="currentColor" />
  </svg>
</template>
