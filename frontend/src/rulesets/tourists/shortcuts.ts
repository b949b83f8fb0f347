import { t } from '~/i18n'
import type { Shortcut } from '~/table/game'
import { showPane } from '~/table/navigation'

function goToHand() {
  showPane('stage')
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-step=card] button')?.focus())
}

export const shortcuts: Shortcut[] = [
  { key: 'b', title: () => t('Begin a Challenge'), moves: ['startChallenge'] },
  { key: 'd', title: () => t('Deal, or draw'), moves: ['drawCard', 'dealChallenge'] },
  { key: 's', title: () => t('Stop drawing'), moves: ['stopDrawing'] },
  { key: 'e', title: () => t('Settle the Challenge'), moves: ['settleChallenge'] },
  { key: 'a', title: () => t('Accept a Compel'), moves: ['acceptCompel'] },
  { key: 'r', title: () => t('Reject a Compel'), moves: ['rejectCompel'] },
  { key: 'h', title: () => t('Go to your hand'), run: goToHand },
  { key: 't', title: () => t('Draw into the tray (GM)'), moves: ['drawTray'] },
  { key: 'o', title: () => t('Ask the oracle'), moves: ['askOracle'] },
]
