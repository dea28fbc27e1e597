export default {
  title: 'Your last change is not saved',
  text: 'Nothing else is lost. Put the cause right and retry, or save the campaign somewhere else.',
  retry: 'Retry',
  discard: 'Give up the change',
}
