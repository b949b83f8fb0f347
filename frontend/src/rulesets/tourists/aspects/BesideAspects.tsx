import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { Eyebrow } from '~/ui/Text'

import { toneOf } from './AspectCard'
import styles from './BesideAspects.module.css'
import { useHolders } from './holders'

/** The body of a dialog in which someone narrates. What is true stays in view as it scrolls. */
export function BesideAspects({ children }: { children: ReactNode }) {
  const holders = useHolders().filter(({ aspects, isOffstage }) => aspects.length > 0 && !isOffstage)
  return (
    <div className={styles.layout}>
      <div className={styles.form}>{children}</div>
      {holders.length > 0 && (
        <aside className={styles.aspects} aria-label={t('Aspects in force')} tabIndex={0}>
          <Eyebrow className={styles.heading}>{t('Aspects in force')}</Eyebrow>
          {holders.map((holder) => (
            <dl key={holder.id}>
              <dt dir="auto">{holder.name}</dt>
              {holder.aspects.map((aspect) => (
                <dd key={aspect.id} dir="auto" data-tone={toneOf(aspect)}>
                  {aspect.secretItself
                    ? t('{text} (secret)', { text: aspect.text })
                    : aspect.secret
                      ? t('{text} (hidden with its holder)', { text: aspect.text })
                      : aspect.text}
                </dd>
              ))}
            </dl>
          ))}
        </aside>
      )}
    </div>
  )
}
