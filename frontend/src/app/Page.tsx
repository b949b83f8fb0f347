import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { ButtonLink } from '~/ui/Button'
import { Contained } from '~/ui/Contained'
import { EmptyState } from '~/ui/EmptyState'

import styles from './Page.module.css'
import { HOME } from './routes'
import { useTitle } from './useTitle'

export function TopBar({ children }: { children?: ReactNode }) {
  return (
    <header className={styles.bar} data-theme="dark">
      {children}
    </header>
  )
}

export function HomeLink({ isWordless }: { isWordless?: boolean }) {
  return (
    <a href={HOME} className={styles.home} aria-label={t('NDT home')}>
      <img src="./icon.svg" alt="" width={40} height={40} />
      {!isWordless && t('NDT')}
    </a>
  )
}

/** The frame of every page but the table. The page brings its own `h1`. */
export function Page({ title, actions, children }: { title?: string; actions?: ReactNode; children: ReactNode }) {
  useTitle(title)
  return (
    <>
      <TopBar>
        <HomeLink />
        <div className={styles.actions}>{actions}</div>
      </TopBar>
      <main className={styles.main}>
        <Contained>{children}</Contained>
      </main>
    </>
  )
}

/** A page that says what went wrong, and leads home. */
export function DeadEnd(props: { icon: LucideIcon; title: string; action?: ReactNode; children: ReactNode }) {
  const { action, ...message } = props
  return (
    <Page title={props.title}>
      <h1 className="visually-hidden">{t('NDT')}</h1>
      <div className={styles.deadEnd} role="alert">
        <EmptyState
          {...message}
          action={
            <>
              <ButtonLink href={HOME}>{t('Go to the home page')}</ButtonLink>
              {action}
            </>
          }
        />
      </div>
    </Page>
  )
}
