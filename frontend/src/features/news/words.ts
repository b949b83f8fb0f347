import { t } from '~/i18n'

/** The server stops counting here. */
const MOST_COUNTED = 1000

export function countInWords(count: number) {
  return count < MOST_COUNTED
    ? t('{count, plural, one {# new entry} other {# new entries}}', { count })
    : t('{count, number} new entries or more', { count: MOST_COUNTED })
}
