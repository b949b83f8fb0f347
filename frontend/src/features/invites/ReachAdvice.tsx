import { rich, t } from '~/i18n'
import { Notice } from '~/ui/Notice'

import type { Reach } from './address'
import styles from './ShareLink.module.css'

/** Who can open a link, and what the host does to let more people in. */
export function ReachAdvice({ reach, isTemporary }: { reach: Reach; isTemporary: boolean }) {
  if (reach === 'computer') {
    return (
      <Notice tone="warn">
        {rich('<b>This link works on this computer only.</b> To let friends in:')}
        <ol className={styles.steps}>
          <li>{t('Go to the window where you started NDT, and press Ctrl+C. Nothing is lost.')}</li>
          <li>
            {rich(
              'Start it again with <code>--share</code> at the end, as in <code>ndt serve --share</code>. It tells you if it needs anything installed.',
            )}
          </li>
          <li>{t('Come back here. This link will have changed to one that works anywhere.')}</li>
        </ol>
        {rich('If everyone is on your Wi-Fi, <code>--host 0.0.0.0</code> will do instead.')}
      </Notice>
    )
  }
  if (reach === 'network') {
    return (
      <Notice>
        {rich(
          '<b>This link works on the same Wi-Fi or home network only.</b> If it does not open there, let NDT through the firewall of the computer that runs it. For friends elsewhere, start it again with <code>ndt serve --share</code>.',
        )}
      </Notice>
    )
  }
  return (
    isTemporary && (
      <Notice>
        {rich(
          '<b>This link works anywhere, until the server stops.</b> Next time the address will be different. Send the new invite then, and players press “I have played here before”.',
        )}
      </Notice>
    )
  )
}
