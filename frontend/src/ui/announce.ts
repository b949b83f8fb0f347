import { announce as say } from '@react-aria/live-announcer'

/** Says something to screen readers only. The log is announced already. */
export function announce(message: string, urgency: 'polite' | 'assertive' = 'polite') {
  say(message, urgency)
}
