import { Play } from 'lucide-react'

import { OpenReadyMadeDocument } from '~/api/generated/features/home/home'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { go, tableHref } from '~/app/routes'
import { type About, pagePath } from '~/app/rulesets'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import styles from './HomePage.module.css'

export function GamePoster({ about, canTry }: { about: About; canTry: boolean }) {
  const open = useAction(() => mutate(OpenReadyMadeDocument, { ruleset: about.ruleset }))
  async function tryIt() {
    const answer = await open.run()
    if (answer.ok && answer.data.campaign) go(tableHref(answer.data.campaign.id))
  }
  return (
    <article className={styles.poster} aria-label={about.title()}>
      <img src={about.poster} alt="" />
      <h3>{about.title()}</h3>
      <p>{about.blurb()}</p>
      {canTry && (
        <Row justify="center">
          <Button icon={Play} isPending={open.isPending} onPress={tryIt}>
            {t('Try a ready-made campaign')}
          </Button>
        </Row>
      )}
      {about.pages.length > 0 && (
        <Row justify="center" gap={4}>
          {about.pages.map((page) => (
            <a key={page.path} href={`#${pagePath(about, page.path)}`}>
              {page.title()}
            </a>
          ))}
        </Row>
      )}
    </article>
  )
}
