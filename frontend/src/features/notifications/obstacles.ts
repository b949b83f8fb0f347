// Why this browser cannot be sent a push.
import { t } from '~/i18n'

export type Obstacle = 'insecure' | 'notOnHomeScreen' | 'unsupported' | 'denied'

export function pushObstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure'
  if (!('serviceWorker' in navigator && 'PushManager' in globalThis && 'Notification' in globalThis)) {
    // An iPad calls itself a Mac, and no Mac has a touch screen.
    const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
    return isIos && !matchMedia('(display-mode: standalone)').matches ? 'notOnHomeScreen' : 'unsupported'
  }
  return Notification.permission === 'denied' ? 'denied' : undefined
}

export function explain(obstacle: Obstacle) {
  switch (obstacle) {
    case 'insecure':
      return t(
        'Browsers allow notifications only at an address that starts with https://. Ask whoever runs this server for one.',
      )
    case 'notOnHomeScreen':
      return t(
        'On an iPhone or iPad, only an app on the home screen can notify you. Add a password in Settings, press Share and then Add to Home Screen, and sign in there.',
      )
    case 'unsupported':
      return t('This browser cannot receive notifications. If this is a private window, try an ordinary one.')
    case 'denied':
      return t(
        'Notifications are blocked for this site. Allow them in the browser’s or the device’s settings, and come back here.',
      )
  }
}
