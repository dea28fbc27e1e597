import type { Emblem } from '../campaign/model/heraldry'

/** On a grid 20 wide and 24 high. */
export const SHIELD = 'M1 1H19V12C19 17.5 14.5 21 10 23C5.5 21 1 17.5 1 12Z'

/** Drawn well inside the shield, and unlike enough to be told apart in black and white. */
export const CHARGES: Record<Emblem, string> = {
  chevron: 'M10 5L17 12V16L10 9.5L3 16V12Z',
  cross: 'M8.3 4H11.7V8.8H16.5V12.2H11.7V19H8.3V12.2H3.5V8.8H8.3Z',
  bend: 'M3 3H6.5L16.5 14L14 17.5L3 6Z',
  roundel: 'M10 6A4.8 4.8 0 1 0 10 15.6A4.8 4.8 0 1 0 10 6Z',
  saltire:
    'M5.5 4L10 8.5L14.5 4L16.5 6L12 10.5L16 14.5L14 16.5L10 12.5L6 16.5L4 14.5L8 10.5L3.5 6Z',
  pale: 'M7.5 3H12.5V19L10 20.5L7.5 19Z',
  lozenge: 'M10 3.5L15.5 11L10 18.5L4.5 11Z',
  bars: 'M3 5.5H17V8.7H3ZM3 11.5H17L16 14.7H4Z',
  star: 'M10 4L11.7 8.7L16.7 8.8L12.7 11.9L14.1 16.7L10 13.9L5.9 16.7L7.3 11.9L3.3 8.8L8.3 8.7Z',
  quarters: 'M3 3H10V11H3ZM10 11H17C17 15.5 14 18.5 10 20.5Z',
  crescent: 'M6.5 6A6 6 0 1 0 13.5 6A4.3 4.3 0 1 1 6.5 6Z',
  pile: 'M4 3.5H16L10 18.5Z',
  tower: 'M5.5 5H7.5V7H9V5H11V7H12.5V5H14.5V9L13.5 10V17H11.3V14H8.7V17H6.5V10L5.5 9Z',
}
