import { Box, Clapperboard, type LucideIcon, Map as MapIcon, NotebookText, User } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-aria-components'

import { t } from '~/i18n'

import styles from './Links.module.css'
import type { LinkTarget } from './notebook'
import { openTarget } from './openTarget'

export const kinds = (): Record<LinkTarget['kind'], { name: string; Icon: LucideIcon }> => ({
  CHARACTER: { name: t('Character'), Icon: User },
  OBJECT: { name: t('Object'), Icon: Box },
  SCENE: { name: t('Scene'), Icon: Clapperboard },
  NOTE: { name: t('Note'), Icon: NotebookText },
  MAP: { name: t('Map'), Icon: MapIcon },
})

/** It keeps the words that were typed. Its title gives the name that the thing has now. */
export function LinkInNote({ target, children }: { target: LinkTarget; children: ReactNode }) {
  const { name, Icon } = kinds()[target.kind]
  const title = [target.name, name, target.secret && t('Secret')].filter(Boolean).join(' · ')
  return (
    <Link className={styles.link} data-secret={target.secret || undefined} onPress={() => openTarget(target)}>
      <bdi title={title}>
        <Icon aria-hidden />
        {children}
      </bdi>
    </Link>
  )
}
