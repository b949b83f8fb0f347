import { BookOpen } from 'lucide-react'
import { useEffect } from 'react'

import { DeadEnd, Page } from '~/app/Page'
import { manualHref } from '~/app/routes'
import { locale, t } from '~/i18n'
import { ButtonLink } from '~/ui/Button'
import { Grid, Section, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { ManualText } from './ManualText'
import { addressesOn, PAGES } from './pages'

/** `address` is empty for the contents, or else READER/PAGE with an optional /ANCHOR. */
export default function ManualPage({ address = '' }: { address?: string }) {
  const [reader, name, anchor] = address.split('/')
  const page = PAGES.find(({ path }) => path === `${reader}/${name}`)
  useEffect(() => {
    const heading = anchor && document.getElementById(anchor)
    if (heading) heading.scrollIntoView()
    else scrollTo(0, 0)
  }, [anchor])

  const contents = (
    <ButtonLink href={manualHref()} icon={BookOpen}>
      {t('Contents')}
    </ButtonLink>
  )
  if (address && !page) {
    return (
      <DeadEnd icon={BookOpen} title={t('There is no such page')} action={contents}>
        {t('If someone sent you this link, check that it came whole.')}
      </DeadEnd>
    )
  }
  return (
    <Page title={page?.title ?? t('The manual')} actions={page && contents}>
      {page ? (
        <ManualText language="en" markdown={page.markdown} addressOf={addressesOn(page)} />
      ) : (
        <Stack gap={5}>
          <h1>{t('The manual')}</h1>
          {!locale.startsWith('en') && <Hint>{t('The manual is in English.')}</Hint>}
          <Grid min="20rem" gap={6}>
            <Chapters title={t('For players')} folder="players/" />
            <Chapters title={t('For the GM')} folder="gm/" />
          </Grid>
        </Stack>
      )}
    </Page>
  )
}

function Chapters({ title, folder }: { title: string; folder: string }) {
  return (
    <Section level={2} title={title}>
      <Stack as="ul" lang="en">
        {PAGES.filter(({ path }) => path.startsWith(folder)).map((page) => (
          <li key={page.path}>
            <a href={manualHref(page.path)}>{page.title}</a>
          </li>
        ))}
      </Stack>
    </Section>
  )
}
