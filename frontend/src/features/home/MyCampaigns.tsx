import { MyCampaignsDocument } from '~/api/generated/features/home/home'
import { useQuery } from '~/api/useQuery'
import { tableHref } from '~/app/routes'
import { aboutOf } from '~/app/rulesets'
import { useAccountRevision } from '~/features/account/useAccount'
import { CampaignNews, useSeatNews } from '~/features/news/CampaignNews'
import { roleName } from '~/features/seats/roles'
import { t } from '~/i18n'
import { Badge } from '~/ui/Badge'
import { Grid, Row, Section } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Eyebrow } from '~/ui/Text'

import styles from './HomePage.module.css'

export function MyCampaigns() {
  const { data, error } = useQuery(MyCampaignsDocument, {}, useAccountRevision())
  const news = useSeatNews()
  const campaigns = data?.me?.campaigns ?? []
  if (error) return <Notice tone="danger">{error.message}</Notice>
  if (campaigns.length === 0) return null
  return (
    <Section level={2} title={t('My campaigns')}>
      <Grid as="ul" min="20rem">
        {campaigns.map(({ id, name, ruleset, seat, expiresAt, guided, archivedAt }) => {
          const about = aboutOf(ruleset)
          return (
            <li key={id}>
              <a href={tableHref(id)} className={styles.ticket}>
                {about && <img src={about.poster} alt="" />}
                <div>
                  <Eyebrow>{about?.title() ?? ruleset}</Eyebrow>
                  <h3 dir="auto">{name}</h3>
                  <Row gap={1}>
                    <Badge tone={seat.role === 'GM' ? 'warn' : 'neutral'}>{roleName(seat.role)}</Badge>
                    {archivedAt && <Badge>{t('Archived')}</Badge>}
                    <CampaignNews campaignId={id} news={news} />
                    {expiresAt && (
                      <Badge>
                        {guided
                          ? t('Guided scene, until {day, date, medium}', { day: new Date(expiresAt) })
                          : t('Ready-made, until {day, date, medium}', { day: new Date(expiresAt) })}
                      </Badge>
                    )}
                  </Row>
                </div>
              </a>
            </li>
          )
        })}
      </Grid>
    </Section>
  )
}
